#pragma once

#include "core/language/syntax/OclParser.h"

namespace towtank::language {

/// SOIL, the statements of the USE tool, and the older commands of its shell.
class SoilParser {
public:
    explicit SoilParser(Cursor& cursor) : in_(cursor), ocl_(cursor, model::Language::Soil) {}

    /// `begin ... end`
    [[nodiscard]] const Syntax* block();
    /// What follows the `!` of a shell command, to the end of the text.
    [[nodiscard]] const Syntax* command();

private:
    [[nodiscard]] const Syntax* sequence();
    [[nodiscard]] const Syntax* statement();
    [[nodiscard]] const Syntax* control(const Token& first);
    [[nodiscard]] const Syntax* olderCommand(const Token& first);
    [[nodiscard]] const Syntax* creations(const Token& first);
    [[nodiscard]] const Syntax* linkChange(const Token& first);
    [[nodiscard]] const Syntax* assignmentOrCall();
    [[nodiscard]] const Syntax* value();
    [[nodiscard]] const Syntax* participants();
    [[nodiscard]] bool startsOlderCommand() const;

    Cursor& in_;
    OclParser ocl_;
    bool isCommand_ = false;
};

} // namespace towtank::language
