#pragma once

#include "core/model/Model.h"

namespace towtank::formats {

/// The names that a model's elements get in a `.use` file, which has no packages and allows fewer names than UML.
/// An element whose name changes is reported.
class UseNames {
public:
    UseNames(const model::Model& model, source::Diagnostics& diagnostics);

    [[nodiscard]] const std::string& of(const model::Classifier& classifier) const {
        return classifiers_[classifier.id];
    }
    [[nodiscard]] const std::string& of(const model::Association& association) const {
        return associations_[association.id];
    }
    [[nodiscard]] const std::string& of(const model::AssociationEnd& end) const { return roles_.at(&end); }
    [[nodiscard]] std::string of(const model::Type& type) const;

private:
    std::vector<std::string> classifiers_;
    std::vector<std::string> associations_;
    std::unordered_map<const model::AssociationEnd*, std::string> roles_;
};

} // namespace towtank::formats
