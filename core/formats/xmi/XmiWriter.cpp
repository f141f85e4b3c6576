#include "core/formats/xmi/XmiWriter.h"

#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/writer/Behaviours.h"

#include <set>

namespace towtank::formats {
namespace {

using model::Association;
using model::AssociationEnd;
using model::Classifier;
using model::ClassifierKind;
using model::Language;
using model::Operation;
using model::Property;
using xmi::idOf;
using xmi::Node;

std::string idOfProperty(const Property& property) {
    return "property" + std::to_string((property.joinsTwoEnds() ? property.end->property : &property)->id);
}

std::string_view metaclassOf(const Classifier& classifier) {
    constexpr auto names =
        std::to_array<std::string_view>({"Class", "Interface", "Signal", "", "DataType", "Enumeration"});
    return classifier.association ? "AssociationClass" : names.at(static_cast<std::size_t>(classifier.kind));
}

std::string_view flagText(bool isSet) {
    return isSet ? "true" : "";
}

class ClassWriter {
public:
    ClassWriter(xmi::Export& out, source::Diagnostics& diagnostics) : out_(out), diagnostics_(diagnostics) {
        for (const model::StateMachine& machine : out.model.behaviours().stateMachines) {
            hidden_.insert(machine.activeState);
        }
    }

    void write() {
        for (const Classifier& classifier : out_.model.classifiers()) {
            if (classifier.kind != ClassifierKind::Link) {
                writeClassifier(classifier);
            }
        }
        for (const Association& association : out_.model.associations()) {
            writeAssociation(association);
        }
        for (const model::Constraint& constraint : out_.model.constraints()) {
            if (constraint.operation == nullptr && constraint.machine == nullptr) {
                addConstraint(*out_.classifiers[constraint.context->id], constraint)
                    .set("constrainedElement", idOf(*constraint.context));
            }
        }
    }

private:
    Node& addConstraint(Node& owner, const model::Constraint& constraint) {
        return out_.addRule(owner, "ownedRule", constraint.name, constraint.code)
            .detail("isExistential", flagText(constraint.isExistential))
            .detail("isKept", flagText(constraint.code.language == Language::Other));
    }

    void writeClassifier(const Classifier& classifier) {
        Node& node = out_.package(classifier.package)
                         .add("packagedElement", metaclassOf(classifier), classifier.name, idOf(classifier));
        out_.classifiers[classifier.id] = &node;
        node.setIf(classifier.isAbstract, "isAbstract").detail("isImported", flagText(classifier.isImported));
        for (const Classifier* general : classifier.generals) {
            if (general->kind == ClassifierKind::Interface && classifier.kind == ClassifierKind::Class) {
                node.add("interfaceRealization", "InterfaceRealization")
                    .set("client", node.id)
                    .set("supplier", idOf(*general))
                    .set("contract", idOf(*general));
            } else {
                node.add("generalization", "Generalization").set("general", idOf(*general));
            }
        }
        for (const std::string& literal : classifier.literals) {
            node.add("ownedLiteral", "EnumerationLiteral", literal);
        }
        std::map<const Property*, Node*> attributes;
        for (const Property* property : classifier.properties) {
            if (isAttribute(*property) && !hidden_.contains(property)) {
                attributes[property] = &writeAttribute(node, *property);
            }
        }
        writePropertyRules(node, classifier, attributes);
        for (const Operation* operation : classifier.operations) {
            if (operation->derives == nullptr) {
                writeOperation(node, *operation);
            }
        }
    }

    /// As against an end, or the place where a link keeps a qualifier's value.
    static bool isAttribute(const Property& property) {
        const Association* links = property.owner->association;
        return property.association == nullptr &&
               (links == nullptr || std::ranges::none_of(links->ends, [&](const AssociationEnd& end) {
                    return std::ranges::count(end.qualifierValues, &property) > 0;
                }));
    }

    Node& writeAttribute(Node& owner, const Property& property) {
        Node& node = owner.add("ownedAttribute", "Property", property.name, idOfProperty(property));
        node.setIf(property.isStatic, "isStatic")
            .setIf(property.isReadOnly, "isReadOnly")
            .setIf(property.isDerived, "isDerived")
            .set("redefinedProperty", property.redefined ? idOfProperty(*property.redefined) : "");
        out_.putType(node, property.type, property.multiplicity);
        return node.detail("isDefinition", flagText(property.isDefinition));
    }

    /// A rule is the attribute's default value where UML would read it so, and else a constraint with a keyword.
    void writePropertyRules(Node& owner, const Classifier& classifier, std::map<const Property*, Node*>& attributes) {
        const auto add = [&](const Property& property, const model::Code& code, std::string_view keyword,
                             bool isDefault) {
            if (isDefault && attributes.contains(&property) && code.language != Language::Other) {
                out_.addExpression(*attributes.extract(&property).mapped(), "defaultValue", code);
            } else if (property.association == nullptr || property.joinsTwoEnds()) {
                out_.addRule(owner, "ownedRule", {}, code)
                    .set("constrainedElement", idOfProperty(property))
                    .detail("keyword", keyword)
                    .detail("isKept", flagText(code.language == Language::Other));
            } else {
                diagnostics_.warning(diag::NotInXmi, code.range, {"a rule for the way to or from a link object"});
            }
        };
        // Default values are worked out in the order of their attributes, and before the other initial values.
        std::uint32_t earliest = 0;
        for (const model::InitialValue& initial : classifier.initialValues) {
            const Property& property = *initial.property;
            const bool isDefault = property.id >= earliest && attributes.contains(&property) && !property.isDerived;
            earliest = isDefault ? property.id : UINT32_MAX;
            if (!hidden_.contains(&property)) {
                add(property, initial.code, "init", isDefault);
            }
        }
        for (const Operation* query : classifier.operations) {
            const Property* derived = query->body ? query->derives : nullptr;
            if (derived != nullptr && !(derived->end && derived->end->derivation && derived->owner == &classifier)) {
                add(*derived, *query->body, "derive", derived->isDerived);
            }
        }
    }

    void writeOperation(Node& owner, const Operation& operation) {
        Node& node = owner.add("ownedOperation", "Operation", operation.name, idOf(operation));
        node.setIf(operation.isQuery, "isQuery")
            .setIf(operation.isStatic, "isStatic")
            .setIf(operation.isAbstract, "isAbstract")
            .detail("isDefinition", flagText(operation.isDefinition))
            .detail("isConstructor", flagText(operation.isConstructor));
        for (const model::Constraint* contract : operation.contracts) {
            if (contract->machine == nullptr) {
                node.list(contract->kind == model::ConstraintKind::Precondition ? "precondition" : "postcondition",
                          addConstraint(node, *contract).id);
            }
        }
        for (const model::Parameter& parameter : operation.parameters) {
            out_.addParameter(node, "ownedParameter", "Parameter", parameter);
        }
        if (operation.result != nullptr) {
            out_.addParameter(node, "ownedParameter", "Parameter", {"result", operation.result})
                .set("direction", "return");
        }
        if (!operation.body) {
            return;
        }
        if (operation.isQuery && operation.body->language <= Language::UseOcl) {
            node.set("bodyCondition", out_.addRule(node, "ownedRule", {}, *operation.body).id);
            return;
        }
        // Only a class can own a behaviour.
        const bool isOwned = operation.owner->kind == ClassifierKind::Class;
        Node& method = (isOwned ? owner : out_.package(operation.owner->package))
                           .add(isOwned ? "ownedBehavior" : "packagedElement", "OpaqueBehavior", operation.name);
        node.set("method", method.set("specification", node.id).id);
        out_.putCode(method, *operation.body);
    }

    void writeAssociation(const Association& association) {
        const bool isClass = association.linkClass != nullptr && association.linkClass->kind != ClassifierKind::Link;
        Node& node = isClass ? *out_.classifiers[association.linkClass->id]
                             : out_.package(association.ends[0].type->package)
                                   .add("packagedElement", "Association", association.name);
        node.detail("followsUse", flagText(association.followsUse));
        for (const AssociationEnd& end : association.ends) {
            Node& written =
                node.add("ownedEnd", "Property", end.hasImplicitRole ? "" : end.role, idOfProperty(*end.property));
            node.list("memberEnd", written.id);
            if (end.isNavigable) {
                node.list("navigableOwnedEnd", written.id);
            }
            writeEnd(written.set("association", node.id), end);
        }
    }

    void writeEnd(Node& node, const AssociationEnd& end) {
        node.setIf(end.isOrdered, "isOrdered")
            .setIf(!end.isUnique, "isUnique", "false")
            .setIf(end.isUnion || end.derivation, "isDerived")
            .setIf(end.isUnion, "isDerivedUnion")
            .setIf(end.aggregation != model::Aggregation::None, "aggregation",
                   end.aggregation == model::Aggregation::Shared ? "shared" : "composite");
        for (const AssociationEnd* wider : end.subsets) {
            node.list("subsettedProperty", idOfProperty(*wider->property));
        }
        for (const AssociationEnd* redefined : end.redefines) {
            node.list("redefinedProperty", idOfProperty(*redefined->property));
        }
        out_.putType(node, &end.type->type, end.multiplicity);
        for (const model::Parameter& qualifier : end.qualifiers) {
            out_.addParameter(node, "qualifier", "Property", qualifier);
        }
        if (end.derivation) {
            out_.addExpression(node, "defaultValue", *end.derivation);
        }
    }

    xmi::Export& out_;
    source::Diagnostics& diagnostics_;
    /// The attributes that hold the states of protocol machines, which are made again from the machines.
    std::set<const Property*> hidden_;
};

} // namespace

ExportedFile writeXmi(const source::SourceSet& sources, const model::Model& model, Language dialect,
                      source::Diagnostics& diagnostics) {
    xmi::Export out(sources, model);
    out.mainModel().detail("dialect", dialect == Language::UseOcl ? "USE" : "");
    ClassWriter(out, diagnostics).write();
    xmi::writeBehaviours(out);
    xmi::Serialised written = xmi::serialise(out.root);
    if (!written.isWhole) {
        diagnostics.warning(diag::NotInXmi, {}, {"control characters in names and texts"});
    }
    return {fileNameFor(model.name, ".uml"), std::move(written.text)};
}

} // namespace towtank::formats
