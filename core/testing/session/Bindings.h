#pragma once

#include "core/language/Snippets.h"
#include "core/runtime/Machine.h"

#include <map>

namespace towtank::testing {

/// What the names in a command or a question mean: variables first, then the names of the store's objects.
class Bindings : public language::OuterVariables {
public:
    explicit Bindings(const runtime::Store& store) : store_(&store) {}

    void bind(std::string_view name, runtime::Value value, const model::Type* type);

    [[nodiscard]] const model::Type* typeOf(std::string_view name) const override;
    [[nodiscard]] const model::Type* typeOfObject(std::string_view name) const override;
    [[nodiscard]] bool hasSelf() const override { return variables_.contains("self"); }

    /// Sets `registers` to what the snippet starts with.
    void load(const language::Snippet& snippet, std::vector<runtime::Value>& registers) const;
    /// Keeps what the finished machine has assigned. `registers` are those that it started with.
    void keep(const language::Snippet& snippet, std::span<const runtime::Value> registers,
              const runtime::Machine& machine);

    struct Binding {
        runtime::Value value;
        const model::Type* type = nullptr;
    };
    [[nodiscard]] const std::map<std::string, Binding, std::less<>>& variables() const { return variables_; }

    /// Without a type if the name means nothing. An object that has been destroyed is null.
    [[nodiscard]] Binding find(std::string_view name) const;

private:
    const runtime::Store* store_;
    std::map<std::string, Binding, std::less<>> variables_;
};

} // namespace towtank::testing
