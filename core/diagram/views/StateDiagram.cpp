#include "core/diagram/views/StateDiagram.h"

#include "core/diagram/views/Wording.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

using model::Transition;
using model::Vertex;
using model::VertexKind;

/// By `VertexKind`.
constexpr std::array shapes = {Shape::Rounded,     Shape::Final,  Shape::Dot,       Shape::Diamond,
                               Shape::Dot,         Shape::Bar,    Shape::Bar,       Shape::History,
                               Shape::DeepHistory, Shape::Circle, Shape::FlowFinal, Shape::Cross};

class StateDrawer {
public:
    StateDrawer(const model::StateMachine& machine, const model::Behaviours& behaviours,
                const source::SourceSet& sources)
        : machine_(machine), behaviours_(behaviours), sources_(sources), nodes_(machine.vertices.size()) {}

    Diagram draw() {
        std::optional<std::size_t> frame;
        if (regionsOf(std::nullopt).size() > 1) {
            frame = add({.key = "machine", .shape = Shape::Rounded, .compartments = {{nameLine(machine_.name)}}});
        }
        addRegions(std::nullopt, frame);
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            addVertex(i, std::nullopt);
        }
        for (const Transition& transition : machine_.transitions) {
            if (!isWrittenInState(transition)) {
                diagram_.edges.push_back({.from = {*nodes_[transition.source]},
                                          .to = {*nodes_[transition.target], Tip::Arrow},
                                          .name = labelFor(transition),
                                          .flow = Edge::Flow::Down,
                                          .location = sources_.locate(transition.range)});
            }
        }
        if (diagram_.nodes.empty()) {
            diagram_.remark = Words::tr("The state machine has no states");
        }
        makeKeysUnique(diagram_);
        return std::move(diagram_);
    }

private:
    std::size_t add(Node node) {
        node.key = (node.parent ? diagram_.nodes[*node.parent].key : QString()) + u'/' + node.key;
        diagram_.nodes.push_back(std::move(node));
        return diagram_.nodes.size() - 1;
    }

    [[nodiscard]] std::string textOf(const std::optional<model::Code>& code) const {
        return code && code->range.isKnown() ? sources_.excerpt(code->range) : "";
    }

    [[nodiscard]] std::string textOf(const model::Effect& effect) const {
        return effect.label.empty() ? textOf(effect.code) : effect.label;
    }

    [[nodiscard]] bool isWrittenInState(const Transition& transition) const {
        return transition.kind == Transition::Kind::Internal && transition.source == transition.target &&
               machine_.vertices[transition.source].kind == VertexKind::State;
    }

    [[nodiscard]] Label labelFor(const Transition& transition) const {
        const std::string triggers =
            source::join(transition.triggers, ", ", [](const model::Trigger& trigger) { return trigger.label; });
        const std::string guard = enclosed("[", textOf(transition.guard), "]");
        const Label label =
            machine_.isProtocol
                ? labelOf({guard, triggers, enclosed("/ [", textOf(transition.postcondition), "]")})
                : labelOf({triggers, guard, enclosed("/ ", transition.effect ? textOf(*transition.effect) : "")});
        // Some people write the event as the transition's name.
        return label.isEmpty() ? labelOf({transition.name}) : label;
    }

    /// Those that have something in them.
    [[nodiscard]] std::vector<std::size_t> regionsOf(std::optional<std::size_t> state) const {
        std::vector<std::size_t> regions;
        for (std::size_t i = 0; i < machine_.regions.size(); ++i) {
            const auto isInside = [i](const Vertex& vertex) { return vertex.region == i && !vertex.onState; };
            if (machine_.regions[i].state == state && std::ranges::any_of(machine_.vertices, isInside)) {
                regions.push_back(i);
            }
        }
        return regions;
    }

    void addRegions(std::optional<std::size_t> state, std::optional<std::size_t> node) {
        const std::vector<std::size_t> regions = regionsOf(state);
        for (const std::size_t region : regions) {
            std::optional<std::size_t> parent = node;
            if (regions.size() > 1) {
                const QString name = QString::fromStdString(machine_.regions[region].name);
                Node part = {.key = name, .shape = Shape::Region, .parent = node, .isDashed = true};
                if (!name.isEmpty()) {
                    part.compartments = {{{name, Line::Style::Faint}}};
                }
                parent = add(std::move(part));
            }
            for (std::size_t i = 0; i < nodes_.size(); ++i) {
                if (machine_.vertices[i].region == region && !machine_.vertices[i].onState) {
                    addVertex(i, parent);
                }
            }
        }
    }

    void addVertex(std::size_t index, std::optional<std::size_t> parent) {
        if (nodes_[index]) {
            return;
        }
        const Vertex& vertex = machine_.vertices[index];
        Node node = {.key = QString::fromStdString(vertex.name),
                     .shape = shapes.at(static_cast<std::size_t>(vertex.kind)),
                     .parent = parent,
                     .isOnBorder = parent && vertex.onState,
                     .location = sources_.locate(vertex.range)};
        if (vertex.kind == VertexKind::State) {
            node.compartments = compartmentsOf(index);
        } else if (vertex.kind == VertexKind::EntryPoint || vertex.kind == VertexKind::ExitPoint) {
            node.caption = labelOf({vertex.name});
        }
        nodes_[index] = add(std::move(node));
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            if (machine_.vertices[i].onState == index) {
                addVertex(i, nodes_[index]);
            }
        }
        addRegions(index, nodes_[index]);
    }

    [[nodiscard]] std::vector<std::vector<Line>> compartmentsOf(std::size_t index) const {
        const Vertex& state = machine_.vertices[index];
        const std::string submachine = state.submachine ? behaviours_.stateMachines[*state.submachine].name : "";
        std::vector<Line> header = {nameLine(state.name + enclosed(" : ", submachine))};
        if (const std::string invariant = textOf(state.invariant); !invariant.empty()) {
            header.push_back(plainLine("[" + invariant + "]"));
        }
        std::vector<Line> lines;
        for (const auto& [word, effects] :
             {std::pair("entry / ", &state.entry), {"do / ", &state.doActivity}, {"exit / ", &state.exit}}) {
            for (const model::Effect& effect : *effects) {
                lines.push_back(plainLine(word + textOf(effect)));
            }
        }
        for (const Transition& transition : machine_.transitions) {
            if (transition.source == index && isWrittenInState(transition)) {
                lines.push_back({.text = labelFor(transition).text, .location = sources_.locate(transition.range)});
            }
        }
        return lines.empty() ? std::vector<std::vector<Line>>{header} : std::vector{header, lines};
    }

    const model::StateMachine& machine_;
    const model::Behaviours& behaviours_;
    const source::SourceSet& sources_;
    /// By vertex.
    std::vector<std::optional<std::size_t>> nodes_;
    Diagram diagram_ = {.rowGap = 5 * pitch};
};

} // namespace

Diagram stateDiagram(const model::StateMachine& machine, const model::Behaviours& behaviours,
                     const source::SourceSet& sources) {
    return StateDrawer(machine, behaviours, sources).draw();
}

} // namespace towtank::diagram
