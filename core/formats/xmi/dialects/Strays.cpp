// Some tools leave states and nodes in the package where they were drawn, away from their machine or activity.
#include "core/formats/xmi/dialects/Dialects.h"

namespace towtank::formats::xmi {
namespace {

/// Lines and their ends belong in the same diagram, so whichever has found one takes the others there.
void gatherEnds(Element& line, Words diagrams, Words holders) {
    std::vector<Element*> parts = {&line};
    for (Element* end : {line.one("source"), line.one("target")}) {
        while (end != nullptr && end->parent->parent != nullptr && !end->parent->isAny(diagrams) &&
               (end->parent->isAny(holders) || end->parent->kind.ends_with("Action"))) {
            end = end->parent;
        }
        parts.insert(parts.end(), end != nullptr && end->document == line.document && !end->isAny(diagrams) ? 1 : 0,
                     end);
    }
    const auto isAtHome = [diagrams](const Element* part) { return part->enclosing(diagrams) != nullptr; };
    const auto found = std::ranges::find_if(parts, isAtHome);
    for (Element* part : found == parts.end() ? std::vector<Element*>() : parts) {
        if (!isAtHome(part)) {
            part->moveTo(*(*found)->enclosing(diagrams), part->feature);
        }
    }
}

} // namespace

void adoptStrays(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->is("Transition")) {
            gatherEnds(*element, {"StateMachine", "ProtocolStateMachine"}, {"State", "Region"});
        } else if (element->isAny({"ControlFlow", "ObjectFlow"})) {
            gatherEnds(*element, {"Activity"}, {"StructuredActivityNode"});
        }
    }
}

} // namespace towtank::formats::xmi
