#pragma once

#include "core/language/typing/Actions.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language {

/// Types SOIL. In a command, which has outer variables, assigning to a new name declares it.
class SoilTyper {
public:
    explicit SoilTyper(Typer& typer) : t_(typer), ocl_(typer, model::Language::Soil), actions_(typer, true) {}

    [[nodiscard]] const Node* body(const Syntax& block, const model::Operation& operation);
    [[nodiscard]] const Node* statement(const Syntax& syntax);

private:
    const Node* action(const Syntax& syntax);
    const Node* block(const Syntax& syntax);
    const Node* declare(const Syntax& syntax);
    const Node* assign(const Syntax& syntax);
    const Node* assignVariable(const Syntax& target, const Node* value);
    const Node* forEach(const Syntax& syntax);
    const Node* destroy(const Syntax& syntax);
    const Node* create(const Syntax& syntax);
    const Node* changeLink(const Syntax& syntax);
    const Node* value(const Syntax& syntax);
    std::vector<const Node*> linkKey(const Syntax& participants);

    Typer& t_;
    OclTyper ocl_;
    Actions actions_;
};

} // namespace towtank::language
