#include "core/formats/xmi/writer/Export.h"

#include "core/formats/xmi/Spellings.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {

using model::Multiplicity;
using model::TypeKind;

Export::Export(const source::SourceSet& sources, const model::Model& written)
    : model(written), root{.tag = "xmi:XMI", .id = "_"}, classifiers(written.classifiers().size()), sources_(sources) {
    root.set("xmi:version", "20131001")
        .set("xmlns:xmi", "http://www.omg.org/spec/XMI/20131001")
        .set("xmlns:uml", "http://www.eclipse.org/uml2/5.0.0/UML");
    mainModel().extension();
}

Node& Export::package(std::span<const std::string> path) {
    if (path.empty()) {
        return mainModel();
    }
    Node*& known = packages_[{path.begin(), path.end()}];
    if (known == nullptr) {
        const std::string id = "package" + std::to_string(packages_.size());
        known = path.size() == 1
                    ? &root.add("uml:Model", "Model", path[0], id)
                    : &package(path.first(path.size() - 1)).add("packagedElement", "Package", path.back(), id);
    }
    return *known;
}

void Export::putCode(Node& holder, const model::Code& code) const {
    constexpr std::string_view writtenIn = "is written in ";
    const bool isOther = code.language == model::Language::Other;
    const std::string_view text = source::trim(sources_.text(code.range));
    holder.addPlain("language", !isOther ? languageNames.at(static_cast<std::size_t>(code.language))
                                : code.obstacle.starts_with(writtenIn)
                                    ? std::string_view(code.obstacle).substr(writtenIn.size())
                                    : "unknown");
    // A rule without text does not compile, and must not vanish on the way back.
    holder.addPlain("body", text.empty() && code.language != model::Language::Jal ? "?" : text);
    for (const std::string& name : code.names) {
        holder.detail("variableName", name);
    }
    holder.detail("selfName", code.selfName)
        .detail("obstacle", code.obstacle.starts_with(writtenIn) ? "" : code.obstacle);
}

Node& Export::addExpression(Node& owner, std::string_view feature, const model::Code& code) const {
    Node& expression = owner.add(feature, "OpaqueExpression");
    putCode(expression, code);
    return expression;
}

Node& Export::addRule(Node& owner, std::string_view feature, std::string_view name, const model::Code& code) const {
    Node& rule = owner.add(feature, "Constraint", name);
    addExpression(rule, "specification", code);
    return rule;
}

void Export::putMultiplicity(Node& typed, const Multiplicity& multiplicity) {
    if (multiplicity.lower() != 1) {
        typed.add("lowerValue", "LiteralInteger")
            .setIf(multiplicity.lower() != 0, "value", std::to_string(multiplicity.lower()));
    }
    if (multiplicity.upper() != 1) {
        typed.add("upperValue", "LiteralUnlimitedNatural")
            .set("value", multiplicity.upper() == Multiplicity::many ? "*" : std::to_string(multiplicity.upper()));
    }
    typed.detail("multiplicity", multiplicity.intervals.size() > 1 ? multiplicity.text() : "");
}

void Export::putType(Node& typed, const model::Type* type, const Multiplicity& multiplicity) {
    if (multiplicity.upper() > 1 && type->isCollection()) {
        typed.setIf(model::isOrdered(type->collection), "isOrdered")
            .setIf(!model::isUnique(type->collection), "isUnique", "false");
        type = type->element;
    }
    if (type->classifier != nullptr) {
        typed.set("type", idOf(*type->classifier));
    } else if (type->is(TypeKind::Error)) {
        typed.addPlain("type").set("xmi:type", "uml:DataType").set("href", "unresolved.uml#type");
    } else if (type->kind >= TypeKind::Boolean && type->kind <= TypeKind::String) {
        typed.addPlain("type")
            .set("xmi:type", "uml:PrimitiveType")
            .set("href", "pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#" + type->name());
    } else if (!type->is(TypeKind::Any)) {
        // UML has no tuples or nested collections, so a data type spells them in its name.
        std::string& id = spelledTypes_[type];
        id = id.empty() ? mainModel().add("packagedElement", "DataType", type->name()).id : id;
        typed.set("type", id);
    }
    putMultiplicity(typed, multiplicity);
}

Node& Export::addParameter(Node& owner, std::string_view feature, std::string_view kind,
                           const model::Parameter& parameter) {
    Node& added = owner.add(feature, kind, parameter.name);
    const bool isMany = parameter.type->isCollection() &&
                        parameter.type->collection != model::CollectionKind::Collection && !parameter.isOptional;
    putType(added, parameter.type,
            Multiplicity::between(isMany || parameter.isOptional ? 0 : 1, isMany ? Multiplicity::many : 1));
    return added;
}

std::string idOf(const model::Classifier& classifier) {
    return "class" + std::to_string(classifier.id);
}

std::string idOf(const model::Operation& operation) {
    return "operation" + std::to_string(operation.id);
}

} // namespace towtank::formats::xmi
