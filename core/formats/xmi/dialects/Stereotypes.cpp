// Each way of putting a stereotype or a keyword on an element becomes its value `keyword`.
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

void mark(Element* element, std::string_view name) {
    if (element != nullptr) {
        element->values.push_back({"keyword", name});
    }
}

/// In UML 2 it stands beside the model, and points at its element with `base_Class` or the like.
void readApplication(Element& application) {
    const auto isBase = [](std::string_view feature) { return feature.starts_with("base_"); };
    const auto value = std::ranges::find_if(application.values, isBase, &Value::name);
    const auto child = std::ranges::find_if(application.children, isBase, &Element::feature);
    if (value == application.values.end() && child == application.children.end()) {
        return;
    }
    application.name = std::exchange(application.kind, "StereotypeApplication");
    for (const Link& base : application.links(value != application.values.end() ? value->name : (*child)->feature)) {
        mark(base.target, application.name);
    }
    application.children.clear();
}

void readKeywords(Element& element) {
    for (const Element* child : element.children) {
        const std::string_view body = child->is("Comment") ? source::trim(child->value("body")) : "";
        if (body.starts_with("<<") && body.ends_with(">>")) {
            const std::vector<Link> annotated = child->links("annotatedElement");
            for (const Link& link : annotated.empty() ? std::vector<Link>{{&element}} : annotated) {
                mark(link.target, source::trim(body.substr(2, body.size() - 4)));
            }
        }
        const std::string_view source = child->is(toolData) ? child->value("source") : "";
        for (const Element* detail :
             source.ends_with("/UML") || source == "keywords" ? child->children : std::vector<Element*>()) {
            mark(&element, detail->value("key"));
        }
    }
}

} // namespace

void markStereotypes(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->feature.empty() && element->parent != nullptr) {
            readApplication(*element);
        }
        readKeywords(*element);
        for (const Link& link : element->links("stereotype")) {
            mark(element, link.target ? link.target->name : link.address);
        }
        for (const Link& link : element->is("Stereotype") ? element->links("extendedElement") : std::vector<Link>()) {
            mark(link.target, element->name);
        }
    }
}

} // namespace towtank::formats::xmi
