// Some tools leave states and nodes in the package where they were drawn, away from their machine or activity.
#include "core/formats/xmi/dialects/Dialects.h"

namespace towtank::formats::xmi {
namespace {

/// Lines and their ends belong in the same diagram, so whichever has found one takes the others there.
void gatherEnds(Element& line, Words diagrams, Words holders) {
    std::vector<Element*> parts;
    for (Element* end : {line.one("source"), line.one("target")}) {
        while (end != nullptr && end->parent->parent != nullptr && !end->parent->isAny(diagrams) &&
               (end->parent->isAny(holders) || end->parent->kind.ends_with("Action"))) {
            end = end->parent;
        }
        parts.insert(parts.end(), end != nullptr && end->document == line.document && !end->isAny(diagrams) ? 1 : 0,
                     end);
    }
    const auto isAtHome = [diagrams](const Element* part) { return part->enclosing(diagrams) != nullptr; };
    parts.push_back(&line);
    const auto found = std::ranges::find_if(parts, isAtHome);
    const bool staysWithEnds = parts.size() == 3 && !(isAtHome(parts[0]) && isAtHome(parts[1]) &&
                                                      parts[0]->enclosing(diagrams) != parts[1]->enclosing(diagrams));
    for (Element* part : found == parts.end() ? std::vector<Element*>() : parts) {
        if (!isAtHome(part) ||
            (part == &line && staysWithEnds && line.enclosing(diagrams) != (*found)->enclosing(diagrams))) {
            part->moveTo(*(*found)->enclosing(diagrams), part->feature);
        }
    }
}

using StandIns = std::map<const Element*, Element*>;

/// Enterprise Architect lets a line end at a whole activity or machine, where UML has a node that calls it.
void addStandIns(Element& line, std::string_view diagram, std::string_view kind, std::string_view feature,
                 StandIns& standIns) {
    for (const std::string_view side : {"source", "target"}) {
        Element* end = line.one(side);
        if (end == nullptr || !end->is(diagram) || end->document != line.document) {
            continue;
        }
        Element*& standIn = standIns[end];
        if (standIn == nullptr) {
            standIn = &end->parent->add("ownedMember", kind, *end);
            standIn->name = end->name;
            standIn->refer(feature, *end);
        }
        line.rename(side, "drawnEnd");
        line.refer(side, *standIn);
    }
}

} // namespace

void adoptStrays(Document& document) {
    StandIns standIns;
    for (Element* element : definedIn(document.root())) {
        if (element->is("Operation")) {
            // Only the operation may say that a behaviour is its method.
            for (Element* method : element->all("method")) {
                if (method->links("specification").empty()) {
                    method->refer("specification", *element);
                }
            }
        } else if (element->is("Transition")) {
            addStandIns(*element, "StateMachine", "State", "submachine", standIns);
            gatherEnds(*element, {"StateMachine", "ProtocolStateMachine"}, {"State", "Region"});
        } else if (element->isAny({"ControlFlow", "ObjectFlow"})) {
            addStandIns(*element, "Activity", "CallBehaviorAction", "behavior", standIns);
            gatherEnds(*element, {"Activity"}, {"StructuredActivityNode"});
        }
    }
}

} // namespace towtank::formats::xmi
