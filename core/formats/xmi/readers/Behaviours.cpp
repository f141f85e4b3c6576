#include "core/formats/xmi/readers/Behaviours.h"

#include "core/formats/xmi/readers/Readers.h"

namespace towtank::formats::xmi {

const model::Classifier* contextOf(const Import& import, const Element& behaviour) {
    const model::Classifier* named = import.classifiers.of(behaviour.one("context"));
    return named ? named : import.classAround(&behaviour);
}

void readBehaviours(Import& import) {
    model::Behaviours& behaviours = import.reading.model.behaviours();
    const auto number = [&import](Words kinds, Indexes& indexes, std::size_t first) {
        std::vector<Element*> elements = import.allOf(kinds);
        // Tools make an empty activity just to name an effect.
        std::erase_if(elements, [](const Element* element) {
            return isAnyOf(element->feature, {"entry", "exit", "doActivity", "effect"}) && element->is("Activity") &&
                   std::ranges::none_of(element->children,
                                        [](const Element* child) { return nodeKindOf(*child).has_value(); });
        });
        for (const Element* element : elements) {
            indexes.add(*element, first++);
        }
        return elements;
    };
    BehaviourIndexes indexes;
    const std::vector<Element*> machines =
        number({"StateMachine", "ProtocolStateMachine"}, indexes.stateMachines, behaviours.stateMachines.size());
    const std::vector<Element*> interactions =
        number({"Interaction"}, indexes.interactions, behaviours.interactions.size());
    const std::vector<Element*> activities = number({"Activity"}, indexes.activities, behaviours.activities.size());
    for (const Element* element : machines) {
        behaviours.stateMachines.push_back(readStateMachine(import, indexes, *element));
    }
    for (const Element* element : interactions) {
        behaviours.interactions.push_back(readInteraction(import, indexes, *element));
    }
    for (const Element* element : activities) {
        behaviours.activities.push_back(readActivity(import, indexes, *element));
    }
}

} // namespace towtank::formats::xmi
