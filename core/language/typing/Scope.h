#pragma once

#include "core/language/Tree.h"

#include <absl/container/flat_hash_map.h>

#include <optional>

namespace towtank::language {

/// The variables around a text that is compiled on its own: a script's, or those of a paused frame.
class OuterVariables {
public:
    virtual ~OuterVariables() = default;
    /// Null if there is none of that name.
    [[nodiscard]] virtual const model::Type* typeOf(std::string_view name) const = 0;
    /// USE's `@name`, which a variable cannot hide.
    [[nodiscard]] virtual const model::Type* typeOfObject(std::string_view name) const = 0;
    [[nodiscard]] virtual bool hasSelf() const = 0;
};

/// The variables of the unit being typed, and which of them its names mean just now.
class Scope {
public:
    using Id = std::uint32_t;

    void reset(const OuterVariables* outer);
    /// It hides any other of that name until the block closes.
    Id declare(std::string_view name, const model::Type* type, source::Range where = {});
    /// For a name that outlives the unit.
    Id declareOuter(std::string_view name, const model::Type* type);
    /// A second name, if it is not empty, for the whole unit.
    void alias(std::string_view name, Id variable);
    Id temporary(const model::Type* type) { return declare({}, type); }
    [[nodiscard]] std::optional<Id> find(std::string_view name);
    [[nodiscard]] bool isDeclared(std::string_view name) const;
    [[nodiscard]] std::vector<std::string_view> visibleNames() const;

    [[nodiscard]] Variable& operator[](Id id) { return variables_[id]; }
    [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
    [[nodiscard]] const OuterVariables* outer() const { return outer_; }

    /// The variables whose properties may be named alone, outermost first: `self`, and unnamed iterators.
    std::vector<Id> implicit;

    /// What is declared while it lives is visible up to the end of `range`.
    class Block {
    public:
        Block(Scope& scope, source::Range range)
            : scope_(scope), range_(range), visible_(scope.visible_.size()), implicit_(scope.implicit.size()) {}
        Block(const Block&) = delete;
        Block& operator=(const Block&) = delete;
        ~Block();

    private:
        Scope& scope_;
        source::Range range_;
        std::size_t visible_;
        std::size_t implicit_;
    };

private:
    static constexpr Id none = UINT32_MAX;

    const OuterVariables* outer_ = nullptr;
    std::vector<Variable> variables_;
    /// Each with the variable that it hides.
    std::vector<std::pair<Id, Id>> visible_;
    absl::flat_hash_map<std::string_view, Id> byName_;
};

} // namespace towtank::language
