#include "core/formats/xmi/dialects/Dialects.h"

namespace towtank::formats::xmi {
namespace {

std::string toolNamedBy(const Element& data) {
    for (const std::string_view name : {"exporter", "extender", "xmi.extender"}) {
        if (data.find(name) != nullptr) {
            return std::string(data.value(name));
        }
    }
    const std::string_view source = data.value("source");
    return source == "Objing"          ? "Modelio"
           : source == "genmymodel"    ? "GenMyModel"
           : source == "uml2.diagrams" ? "Rational Software Architect"
                                       : "";
}

void findTool(Document& document) {
    for (auto element = document.elements().begin(); document.tool.empty() && element != document.elements().end();
         ++element) {
        document.tool = element->is(toolData) ? toolNamedBy(*element) : "";
    }
    constexpr std::size_t headLength = 4000;
    if (document.tool.empty() &&
        document.text.substr(0, headLength).find("eclipse.org/uml2") != std::string_view::npos) {
        document.tool = "Eclipse UML2";
    }
}

/// MagicDraw keeps in `modelExtension` what the file's version of UML has no place for, and we keep it in `detail`.
void liftExtensions(Element& element) {
    for (const Element* extension : element.childrenOf({toolData})) {
        const bool isOurs = extension->value("extender") == "Towtank";
        extension->isRead = isOurs;
        for (Element* lifted : std::vector(extension->children)) {
            if (isOurs && lifted->feature == "detail") {
                element.values.insert(element.values.end(), lifted->values.begin(), lifted->values.end());
            } else if (isOurs) {
                lifted->moveTo(element, lifted->feature);
            }
            for (Element* part : lifted->feature == "modelExtension" ? lifted->children : std::vector<Element*>()) {
                if (isAnyOf(part->feature, {"lowerValue", "upperValue", "parameter", "event"}) &&
                    element.child(part->feature) == nullptr) {
                    part->moveTo(element, part->feature);
                }
            }
        }
    }
}

/// The names of UML 2.0's drafts, which some tools have kept.
void renameDrafts(Element& element) {
    if (element.is("EventOccurrence")) {
        element.kind = "MessageOccurrenceSpecification";
    } else if (element.is("InteractionOccurrence")) {
        element.kind = "InteractionUse";
    } else if (element.is("Parameter") && element.find("direction") == nullptr) {
        element.rename("kind", "direction");
    }
}

/// Older tools draw an enumeration as a class with a stereotype, and its literals as attributes.
void findEnumeration(Element* element) {
    if (element->is("Class") && (element->hasStereotype("enumeration") || element->hasStereotype("EAenumeration"))) {
        element->kind = "Enumeration";
    }
    if (element->is("Enumeration") && element->childrenOf({"EnumerationLiteral"}).empty()) {
        for (Element* attribute : element->childrenOf({"Property"})) {
            attribute->kind = attribute->find("association") ? attribute->kind : "EnumerationLiteral";
        }
    }
}

} // namespace

void translateVocabulary(Document& document) {
    findTool(document);
    markStereotypes(document);
    if (document.isUml1) {
        renameUml1(document);
    }
    for (Element* element : definedIn(document.root())) {
        renameDrafts(*element);
        liftExtensions(*element);
    }
}

void translateStructure(Document& document) {
    if (document.isUml1) {
        restructureUml1(document);
    }
    if (document.isFrom("Enterprise Architect")) {
        mapEnterpriseArchitect(document);
    } else if (document.isFrom("Visual Paradigm")) {
        mapVisualParadigm(document);
    } else if (document.isFrom("umbrello")) {
        mapUmbrello(document);
    }
    // Our own files have nothing to guess at.
    if (!document.isFrom("Towtank")) {
        std::ranges::for_each(definedIn(document.root()), findEnumeration);
        adoptStrays(document);
        orderNumberedMessages(document);
    }
}

void swapAdornments(Element& association) {
    const std::vector<Element*> ends = association.childrenAs("ownedEnd");
    if (ends.size() != 2) {
        return;
    }
    const std::string_view first = ends[0]->value("aggregation");
    ends[0]->set("aggregation", ends[1]->value("aggregation"));
    ends[1]->set("aggregation", first);
    const std::vector<Element*> qualifiers = ends[0]->childrenAs("qualifier");
    for (Element* qualifier : ends[1]->childrenAs("qualifier")) {
        qualifier->moveTo(*ends[0], "qualifier");
    }
    for (Element* qualifier : qualifiers) {
        qualifier->moveTo(*ends[1], "qualifier");
    }
}

std::string_view danglingTypeOf(const Element& typed) {
    const std::vector<Link> links = typed.links("type");
    if (links.empty() || links[0].target != nullptr) {
        return {};
    }
    return links.size() == 1 ? links[0].address : typed.value("type");
}

void setTypeName(Element& typed, std::string_view name) {
    typed.rename("type", "formerType");
    typed.set("typeName", name);
}

void dropUntypedResults(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->is("Parameter") && element->value("direction") == "return" && element->links("type").empty() &&
            element->value("typeName").empty()) {
            element->set("typeName", "void");
        }
    }
}

} // namespace towtank::formats::xmi
