#pragma once

#include "core/formats/xmi/writer/Node.h"
#include "core/model/Model.h"
#include "core/source/SourceSet.h"

#include <algorithm>

namespace towtank::formats::xmi {

/// What the parts of the XMI writer share.
class Export {
public:
    Export(const source::SourceSet& sources, const model::Model& written);

    const model::Model& model;
    Node root;

    /// The package at a path, which starts with a model's name. It is made when it is first asked for.
    Node& package(std::span<const std::string> path);
    [[nodiscard]] Node& mainModel() { return package({&model.name, 1}); }
    /// The element of each classifier, by its id; null for one that is not written.
    std::vector<Node*> classifiers;

    /// `holder` is an opaque expression, behaviour or action.
    void putCode(Node& holder, const model::Code& code) const;
    Node& addExpression(Node& owner, std::string_view feature, const model::Code& code) const;
    Node& addRule(Node& owner, std::string_view feature, std::string_view name, const model::Code& code) const;

    /// With a multiplicity above 1, `type` is a collection.
    void putType(Node& typed, const model::Type* type, const model::Multiplicity& multiplicity);
    static void putMultiplicity(Node& typed, const model::Multiplicity& multiplicity);
    Node& addParameter(Node& owner, std::string_view feature, std::string_view kind, const model::Parameter& parameter);

private:
    const source::SourceSet& sources_;
    std::map<std::vector<std::string>, Node*> packages_;
    std::map<const model::Type*, std::string> spelledTypes_;
};

[[nodiscard]] std::string idOf(const model::Classifier& classifier);
[[nodiscard]] std::string idOf(const model::Operation& operation);

} // namespace towtank::formats::xmi
