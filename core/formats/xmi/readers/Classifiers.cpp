#include "core/formats/xmi/readers/Libraries.h"
#include "core/formats/xmi/readers/Readers.h"
#include "core/formats/xmi/readers/Types.h"

namespace towtank::formats::xmi {
namespace {

using model::Classifier;
using model::ClassifierKind;

std::optional<ClassifierKind> kindOf(const Element& element) {
    using enum ClassifierKind;
    if (element.isAny({"Class", "AssociationClass", "Component"})) {
        return Class;
    }
    if (element.isAny({"DataType", "PrimitiveType"})) {
        return DataType;
    }
    return element.is("Interface")     ? std::optional(Interface)
           : element.is("Signal")      ? std::optional(Signal)
           : element.is("Enumeration") ? std::optional(Enumeration)
                                       : std::nullopt;
}

void declare(Import& import, const Element& element, ClassifierKind kind) {
    if (spellsType(element) || basicTypeOf(element) != nullptr) {
        element.isRead = true;
        return;
    }
    Classifier& classifier = import.reading.model.addClassifier(kind, std::string(element.name), element.range());
    import.classifiers.add(element, classifier);
    classifier.package = packageOf(element);
    classifier.isAbstract = element.flag("isAbstract") || kind == ClassifierKind::Interface;
    classifier.isImported = element.document->isSibling || element.flag("isImported");
    for (const Element* literal : element.childrenOf({"EnumerationLiteral"})) {
        literal->isRead = kind == ClassifierKind::Enumeration;
        classifier.literals.insert(classifier.literals.end(), literal->isRead ? 1 : 0, std::string(literal->name));
    }
}

void inherit(Import& import, const Element& relation, const Element* special, std::string_view generalFeature) {
    Classifier* heir = import.classifiers.of(special);
    for (const Link& link : heir ? relation.links(generalFeature) : std::vector<Link>()) {
        const Classifier* general = import.classifiers.of(link.target);
        if (link.target == nullptr && basicTypeNamed(nameInLibrary(link)) == nullptr) {
            import.reportUnresolved(*special, "superclass", link);
        }
        const bool isPossible = general != nullptr && general->hasIdentity() == heir->hasIdentity() &&
                                general->kind != ClassifierKind::Enumeration &&
                                heir->kind != ClassifierKind::Enumeration;
        if (isPossible && (relation.is("Generalization") || general->kind == ClassifierKind::Interface)) {
            relation.isRead = true;
            heir->generals.insert(heir->generals.end(), std::ranges::count(heir->generals, general) == 0 ? 1 : 0,
                                  general);
        } else if (relation.is("Generalization")) {
            relation.ignore("it does not join two classes or two data types of the model");
        }
    }
}

void readAttribute(Import& import, const Classifier& owner, const Element& element) {
    model::Multiplicity multiplicity = multiplicityOf(import, element);
    model::Property& attribute = import.reading.model.addProperty(
        owner, std::string(element.name), typeOf(import, element, multiplicity), element.range());
    import.attributes.add(element, attribute);
    attribute.multiplicity = std::move(multiplicity);
    attribute.isStatic = element.flag("isStatic");
    attribute.isReadOnly = element.flag("isReadOnly");
    attribute.isDerived = element.flag("isDerived") || element.flag("isDerivedUnion");
    attribute.isDefinition = element.flag("isDefinition");
}

void readOperation(Import& import, const Classifier& owner, const Element& element) {
    model::Operation& operation = import.reading.model.addOperation(owner, std::string(element.name), element.range());
    import.operations.add(element, operation);
    operation.isQuery = element.flag("isQuery");
    operation.isStatic = element.flag("isStatic");
    operation.isAbstract = element.flag("isAbstract");
    operation.isDefinition = element.flag("isDefinition");
    for (const Element* parameter : element.childrenOf({"Parameter"})) {
        if (!isResult(*parameter)) {
            operation.parameters.push_back(readParameter(import, *parameter));
        } else if (operation.result == nullptr) {
            operation.result = readParameter(import, *parameter).type;
        }
    }
    if (operation.result == nullptr && (element.find("type") || element.find("typeName"))) {
        operation.result = valueTypeOf(import, element);
    }
    if (operation.result != nullptr && operation.result->is(model::TypeKind::Void)) {
        operation.result = nullptr;
    }
    operation.isConstructor = element.flag("isConstructor") && operation.isStatic &&
                              owner.kind == ClassifierKind::DataType && operation.result == &owner.type;
}

} // namespace

void declareClassifiers(Import& import) {
    for (const Element* element : import.elements) {
        if (isPackage(*element)) {
            element->isRead = true;
            std::string& modelName = import.reading.model.name;
            modelName = modelName.empty() ? element->name : modelName;
        } else if (const auto kind = kindOf(*element); kind && element->feature != "ownedParameteredElement") {
            declare(import, *element, *kind);
        }
    }
}

void readMembers(Import& import) {
    for (const Element* element : import.elements) {
        const Classifier* owner = import.classifiers.of(element->parent);
        if (element->is("Generalization")) {
            const Element* special = element->one("specific");
            inherit(import, *element, special ? special : element->parent, "general");
        } else if (element->isAny({"InterfaceRealization", "Implementation", "Realization", "Abstraction"})) {
            const Element* client = element->one("client");
            inherit(import, *element, client ? client : element->parent,
                    element->links("contract").empty() ? "supplier" : "contract");
        } else if (owner != nullptr && element->is("Operation")) {
            readOperation(import, *owner, *element);
        } else if (element->isAny({"Property", "Port"}) && import.ends.of(element) == nullptr) {
            const auto adopted = import.attributeOwners.find(element);
            owner = adopted != import.attributeOwners.end() ? adopted->second : owner;
            if (owner != nullptr) {
                readAttribute(import, *owner, *element);
            }
        }
    }
}

} // namespace towtank::formats::xmi
