#include "core/language/typing/Scope.h"

namespace towtank::language {

void Scope::reset(const OuterVariables* outer) {
    outer_ = outer;
    variables_.clear();
    visible_.clear();
    byName_.clear();
    implicit.clear();
}

Scope::Id Scope::declare(std::string_view name, const model::Type* type, source::Range where) {
    const auto id = static_cast<Id>(variables_.size());
    variables_.push_back({.name = name, .type = type, .scope = where});
    if (!name.empty()) {
        visible_.emplace_back(id, std::exchange(byName_.try_emplace(name, none).first->second, id));
    }
    return id;
}

Scope::Id Scope::declareOuter(std::string_view name, const model::Type* type) {
    const auto id = static_cast<Id>(variables_.size());
    variables_.push_back({.name = name, .type = type, .isOuter = true});
    byName_[name] = id;
    return id;
}

void Scope::alias(std::string_view name, Id variable) {
    if (!name.empty()) {
        byName_[name] = variable;
    }
}

std::optional<Scope::Id> Scope::find(std::string_view name) {
    if (const auto found = byName_.find(name); found != byName_.end() && found->second != none) {
        return found->second;
    }
    const model::Type* type = outer_ ? outer_->typeOf(name) : nullptr;
    return type ? std::optional(declareOuter(name, type)) : std::nullopt;
}

bool Scope::isDeclared(std::string_view name) const {
    const auto found = byName_.find(name);
    return found != byName_.end() && found->second != none;
}

std::vector<std::string_view> Scope::visibleNames() const {
    std::vector<std::string_view> names;
    names.reserve(visible_.size());
    for (const auto& [id, hidden] : visible_) {
        names.push_back(variables_[id].name);
    }
    return names;
}

Scope::Block::~Block() {
    for (; scope_.visible_.size() > visible_; scope_.visible_.pop_back()) {
        const auto [id, hidden] = scope_.visible_.back();
        scope_.variables_[id].scope.end = range_.end;
        scope_.byName_.find(scope_.variables_[id].name)->second = hidden;
    }
    scope_.implicit.resize(implicit_);
}

} // namespace towtank::language
