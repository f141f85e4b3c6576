#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"
#include "tests/xmi/Models.h"

#include <fmt/core.h>

#include <set>

namespace towtank::tests {
namespace {

using namespace model;
using source::join;

template <typename Enum>
int number(Enum value) {
    return static_cast<int>(value);
}

template <typename Named>
std::string nameOf(const Named* named) {
    return named ? named->qualifiedName() : "-";
}

template <typename List>
std::string nameAt(const List& list, std::optional<std::size_t> index) {
    return index ? list[*index].name + "." : "-";
}

std::string parameterText(const Parameter& parameter) {
    return fmt::format("{}:{}{}", parameter.name, parameter.type->name(), parameter.isOptional ? "?" : "");
}

std::string endsText(const std::vector<const AssociationEnd*>& ends) {
    std::set<std::string> names;
    for (const AssociationEnd* end : ends) {
        names.insert(nameOf(end->property));
    }
    return join(names, ",");
}

class Describer {
public:
    explicit Describer(const project::Project& project) : project_(project), behaviours_(project.model().behaviours()) {
        const Model& model = project.model();
        add("model {} {}", model.name, number(project.dialect()));
        std::ranges::for_each(model.classifiers(), [this](const auto& each) { describe(each); });
        std::ranges::for_each(model.operations(), [this](const auto& each) { describe(each); });
        std::ranges::for_each(model.associations(), [this](const auto& each) { describe(each); });
        std::ranges::for_each(behaviours_.stateMachines, [this](const auto& each) { describe(each); });
        std::ranges::for_each(behaviours_.interactions, [this](const auto& each) { describe(each); });
        std::ranges::for_each(behaviours_.activities, [this](const auto& each) { describe(each); });
        for (const Property& each : model.properties()) {
            add("property {} : {} [{}] {:d}{:d}{:d}{:d} {}", nameOf(&each), each.type->name(), each.multiplicity.text(),
                each.isStatic, each.isReadOnly, each.isDerived, each.isDefinition, nameOf(each.redefined));
        }
        for (const Constraint& each : model.constraints()) {
            add("constraint {} {} {:d} {}", nameOf(&each), number(each.kind), each.isExistential,
                each.machine ? "" : text(each.code));
        }
        lines.sort();
    }

    QStringList lines;

private:
    template <typename... Values>
    void add(fmt::format_string<Values...> format, Values&&... values) {
        lines << QString::fromStdString(fmt::format(format, std::forward<Values>(values)...)).remove('\r');
    }

    [[nodiscard]] std::string text(const std::optional<Code>& code) const {
        return !code ? "-"
                     : fmt::format("<{} {}|{}|{}|{}>", number(code->language), join(code->names, ","), code->selfName,
                                   code->obstacle, source::trim(project_.sources().text(code->range)));
    }
    [[nodiscard]] std::string guardText(const std::optional<Condition>& condition) const {
        return condition ? condition->label + text(condition->code) : "-";
    }
    [[nodiscard]] std::string effectsText(const std::vector<Effect>& effects) const {
        return join(effects, ";", [this](const Effect& effect) { return effect.label + text(effect.code); });
    }

    void describe(const Classifier& each) {
        add("classifier {} {} {:d}{:d} < {} {{{}}} {}",
            each.package.empty() ? project_.model().name + "::" + each.name : nameOf(&each), number(each.kind),
            each.isAbstract, each.isImported, join(each.generals, ",", [](const Classifier* one) { return one->name; }),
            join(each.literals, ","), join(each.initialValues, ";", [this](const InitialValue& one) {
                return one.property->name + text(one.code);
            }));
    }

    void describe(const Operation& each) {
        add("operation {}({}) : {} {:d}{:d}{:d}{:d}{:d} {} {}", nameOf(&each),
            join(each.parameters, ",", parameterText), each.result ? each.result->name() : "-", each.isQuery,
            each.isStatic, each.isAbstract, each.isDefinition, each.isConstructor, nameOf(each.derives),
            text(each.body));
    }

    void describe(const Association& each) {
        add("association {} {:d} {}", each.name, each.followsUse,
            join(each.ends, " -- ", [this](const AssociationEnd& end) {
                return fmt::format("{}:{}[{}] {}{:d}{:d}{:d}{:d}{:d} ({}) {} {} {}", end.role, end.type->name,
                                   end.multiplicity.text(), number(end.aggregation), end.isOrdered, end.isUnique,
                                   end.isNavigable, end.isUnion, end.hasImplicitRole,
                                   join(end.qualifiers, ",", parameterText), endsText(end.subsets),
                                   endsText(end.redefines), text(end.derivation));
            }));
    }

    static std::string pathOf(const StateMachine& machine, std::size_t index) {
        const Vertex& vertex = machine.vertices[index];
        const Region& region = machine.regions[vertex.region];
        return fmt::format("{}/{}/{}#{}", region.state ? pathOf(machine, *region.state) : machine.name, region.name,
                           vertex.name, number(vertex.kind));
    }

    void describe(const StateMachine& machine) {
        add("machine {} {} {:d} {}", machine.name, nameOf(machine.context), machine.isProtocol, machine.regions.size());
        for (const Vertex& each : machine.vertices) {
            add("vertex {} {} {} {}|{}|{} {}", pathOf(machine, &each - machine.vertices.data()),
                nameAt(machine.vertices, each.onState), text(each.invariant), effectsText(each.entry),
                effectsText(each.exit), effectsText(each.doActivity),
                nameAt(behaviours_.stateMachines, each.submachine));
        }
        for (const Transition& each : machine.transitions) {
            const auto triggerText = [](const Trigger& one) {
                return fmt::format("{} {} {} {}", number(one.kind), one.label, nameOf(one.operation),
                                   nameOf(one.signal));
            };
            add("transition {} -> {} {} {} {} {} {} {}", pathOf(machine, each.source), pathOf(machine, each.target),
                each.name, number(each.kind), join(each.triggers, ",", triggerText), text(each.guard),
                text(each.postcondition), each.effect ? effectsText({*each.effect}) : "-");
        }
    }

    [[nodiscard]] std::string sequenceText(const Interaction& interaction,
                                           const std::vector<std::size_t>& sequence) const {
        return join(sequence, " ", [&](std::size_t index) {
            const Fragment& each = interaction.fragments[index];
            const auto operandText = [&](const Operand& one) {
                return fmt::format("[{} {}..{} {}]", guardText(one.guard), one.minimum, one.maximum,
                                   sequenceText(interaction, one.fragments));
            };
            return fmt::format("({} {} @{} m{} {} {} {} {} {})", number(each.kind), each.name,
                               join(each.lifelines, ",", [](std::size_t one) { return std::to_string(one); }),
                               each.message, guardText(each.text), number(each.fragmentOperator),
                               join(each.messageNames, ","), nameAt(behaviours_.interactions, each.interaction),
                               join(each.operands, "", operandText));
        });
    }

    void describe(const Interaction& interaction) {
        const auto lifelineText = [](const Lifeline& one) {
            return fmt::format("{}:{} {} {:d}{:d}", one.name, one.typeName, one.type ? one.type->name : "-",
                               one.isActor, one.isSystemUnderTest);
        };
        add("interaction {}({}) {} {} {}", interaction.name, join(interaction.parameters, ",", parameterText),
            nameOf(interaction.context), join(interaction.lifelines, ",", lifelineText),
            sequenceText(interaction, interaction.sequence));
        for (const Message& each : interaction.messages) {
            add("message {} {} {} {} {} {}>{} {} {} ({}) {} {}", interaction.name, &each - interaction.messages.data(),
                each.number, each.name, number(each.kind), nameAt(interaction.lifelines, each.sender),
                nameAt(interaction.lifelines, each.receiver), nameOf(each.operation), nameOf(each.signal),
                join(each.arguments, ",", [this](const Code& one) { return text(one); }), guardText(each.guard),
                guardText(each.iteration));
        }
    }

    void describe(const Activity& activity) {
        add("activity {} {} {}", activity.name, nameOf(activity.context), nameOf(activity.operation));
        for (const ActivityNode& each : activity.nodes) {
            add("node {} {} {} {} {} {} {} {} {} {} {} {}", activity.name, &each - activity.nodes.data(),
                number(each.kind), each.metaclass, each.name, nameAt(activity.nodes, each.owner), each.role,
                text(each.code), each.subject, each.partition, nameAt(behaviours_.activities, each.activity),
                nameAt(behaviours_.interactions, each.interaction));
        }
        for (const ActivityEdge& each : activity.edges) {
            add("edge {} {}>{} {:d} {} {}", activity.name, each.source, each.target, each.isObjectFlow, each.name,
                guardText(each.guard));
        }
    }

    const project::Project& project_;
    const Behaviours& behaviours_;
};

} // namespace

QStringList describe(const project::Project& project) {
    return Describer(project).lines;
}

} // namespace towtank::tests
