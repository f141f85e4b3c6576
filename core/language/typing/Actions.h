#pragma once

#include "core/language/typing/Typer.h"

namespace towtank::language {

/// Types the actions on objects and links that all action languages have.
class Actions {
public:
    /// `isStrict` asks for SOIL's rules; see `bytecode::Flag::Strict`.
    Actions(Typer& typer, bool isStrict) : t_(typer), isStrict_(isStrict) {}

    /// `name` may be null.
    const Node* create(const model::Classifier& classifier, const Node* name, source::Range range);
    const Node* destroy(const Node* object, source::Range range);
    /// `key` holds an object for each end, then the qualifier values in the order of the ends.
    const Node* link(const model::Association& association, Nodes key, const Node* name, source::Range range);
    const Node* unlink(const model::Association& association, Nodes key, source::Range range);
    const Node* set(const Node* owner, const model::Property& property, const Node* value, source::Range range);

    /// Null, after a report, unless `name` means one association. Where it could mean several, `key` decides.
    const model::Association* findAssociation(std::string_view name, Nodes key, source::Range range);
    [[nodiscard]] static bool fits(const model::Association& association, Nodes key);

private:
    /// An error if the key cannot be linked or unlinked, else null.
    const Node* obstacle(const model::Association& association, Nodes key, source::Range range);
    const Node* initialized(const Node* object, const model::Classifier& classifier);
    Node* action(Node* node) const;

    Typer& t_;
    bool isStrict_;
};

} // namespace towtank::language
