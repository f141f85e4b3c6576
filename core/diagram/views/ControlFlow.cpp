#include "core/diagram/views/ControlFlow.h"

#include "core/diagram/views/Wording.h"
#include "core/project/Project.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

using language::Kind;
using Tree = language::Node;

/// A flow that has left its node, and is still to be given a target.
struct Outflow {
    std::size_t node = 0;
    std::string guard;
};
using Outflows = std::vector<Outflow>;

Outflows operator+(Outflows first, const Outflows& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool hasSteps(const Tree* tree) {
    bool found = false;
    language::forEachNode(tree, [&](const Tree& node) { found = found || node.kind == Kind::Statement; });
    return found;
}

/// Only the tree of a `switch` has conditions that are no step and are in none.
bool isCaseTest(const Tree* node) {
    return node->kind == Kind::Conditional && node->operands[0]->kind != Kind::Statement;
}

/// Each method takes the flows that arrive at a piece of the tree, and returns those that leave it.
class FlowDrawer {
public:
    explicit FlowDrawer(const source::SourceSet& sources) : sources_(sources) {}

    Diagram draw(const bytecode::Function& function, const Tree& body) {
        const std::size_t start = add({.shape = Shape::Dot, .location = sources_.locate(function.range)}, {});
        finish(follow(&body, {{start}}));
        // Places suit only the graph that they were found for, so keys change with its shape, though not with its text.
        QByteArray shape;
        for (const Edge& edge : diagram_.edges) {
            shape += QByteArray::number(edge.from.node) + '>' + QByteArray::number(edge.to.node) + ' ';
        }
        const QString prefix = QString::fromStdString(function.name) + u'/' + QString::number(qChecksum(shape));
        for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
            diagram_.nodes[i].key = prefix + u'/' + QString::number(i);
        }
        return std::move(diagram_);
    }

private:
    void connect(const Outflows& flows, std::size_t target) {
        for (const Outflow& flow : flows) {
            const bool goesBack = target <= flow.node;
            diagram_.edges.push_back({.from = {flow.node},
                                      .to = {target, Tip::Arrow},
                                      .name = labelOf({enclosed("[", flow.guard, "]")}),
                                      .flow = Edge::Flow::Down,
                                      .weight = goesBack || flow.guard == "false" ? 1
                                                : flow.guard.empty()              ? 8
                                                                                  : 4});
        }
    }

    std::size_t add(Node node, const Outflows& arriving) {
        const Outflows flows = node.shape == Shape::Diamond ? arriving : merged(arriving);
        diagram_.nodes.push_back(std::move(node));
        connect(flows, diagram_.nodes.size() - 1);
        return diagram_.nodes.size() - 1;
    }

    /// A diamond has three corners to arrive at, so more flows go through a chain of them.
    Outflows merged(Outflows flows) {
        while (flows.size() > 1) {
            const auto joined = flows.begin() + std::min<std::ptrdiff_t>(3, std::ssize(flows));
            const std::size_t merge = add({.shape = Shape::Diamond}, {flows.begin(), joined});
            flows = Outflows{{merge}} + Outflows(joined, flows.end());
        }
        return flows;
    }

    std::size_t addStep(Shape shape, std::string text, source::Range range, const Outflows& arriving,
                        bool isStep = true) {
        if (text.ends_with(';')) {
            text.pop_back();
        }
        return add(
            {.shape = shape, .compartments = {{plainLine(text)}}, .location = sources_.locate(range), .isStep = isStep},
            arriving);
    }

    void finish(const Outflows& arriving) {
        if (!arriving.empty()) {
            add({.shape = Shape::Final}, arriving);
        }
    }

    Outflows follow(const Tree* node, Outflows flows) {
        if (node == nullptr) {
            return flows;
        }
        switch (node->kind) {
        case Kind::Statement:
            return statement(*node, flows);
        case Kind::Reject:
            return follow(node->operands[0], std::move(flows));
        case Kind::Block:
            return block(*node, std::move(flows));
        case Kind::Conditional:
            return branch(*node, node->operands[0]->range, flows);
        case Kind::Loop:
            return loop(*node, flows);
        case Kind::ForEach:
            return forEach(*node, node->operands[0]->range, flows);
        case Kind::Exit:
            exits_[node->number] = exits_[node->number] + flows;
            return {};
        case Kind::Return:
            finish(flows);
            return {};
        default:
            return flows;
        }
    }

    Outflows statement(const Tree& step, const Outflows& flows) {
        const Tree& action = *step.operands[0];
        if (step.type != nullptr) {
            return expression(action, step.range, flows, true);
        }
        // In SOIL, `if` and `for` are steps that hold other steps.
        if (action.kind == Kind::Conditional && action.type == nullptr && action.range == step.range) {
            return branch(action, step.range, flows);
        }
        if (action.kind == Kind::ForEach && hasSteps(&action)) {
            return forEach(action, step.range, flows);
        }
        const Outflows done = {{addStep(Shape::Rounded, sources_.excerpt(step.range), step.range, flows)}};
        return action.kind == Kind::Exit || action.kind == Kind::Return ? follow(&action, done) : done;
    }

    /// A query is one step, but its `if`s are worth seeing.
    Outflows expression(const Tree& value, source::Range range, const Outflows& flows, bool isStep) {
        const bool isIf = value.kind == Kind::Conditional && sources_.text(value.range).ends_with("endif") &&
                          value.operands[1]->range != value.range;
        const std::string text = sources_.excerpt(isIf ? value.operands[0]->range : range);
        const std::size_t node = addStep(isIf ? Shape::Hexagon : Shape::Rounded, text, range, flows, isStep);
        if (!isIf) {
            return {{node}};
        }
        const Outflows then = expression(*value.operands[1], value.operands[1]->range, {{node, "true"}}, false);
        return then + expression(*value.operands[2], value.operands[2]->range, {{node, "false"}}, false);
    }

    Outflows block(const Tree& node, Outflows flows) {
        if (std::ranges::any_of(node.operands, isCaseTest)) {
            flows = cases(node, flows);
        } else {
            for (const Tree* operand : node.operands) {
                flows = follow(operand, std::move(flows));
            }
        }
        return flows + std::exchange(exits_[node.number], {});
    }

    Outflows branch(const Tree& node, source::Range step, const Outflows& flows) {
        const std::size_t decision = addStep(Shape::Hexagon, sources_.excerpt(node.operands[0]->range), step, flows);
        const Outflows then = follow(node.operands[1], {{decision, "true"}});
        return then + follow(node.operand(2), {{decision, "false"}});
    }

    /// The tree first finds the number of the case to enter, and then has the cases in their order.
    Outflows cases(const Tree& node, const Outflows& flows) {
        const Tree& selector = **std::ranges::find(node.operands, Kind::Statement, &Tree::kind);
        const std::size_t decision = addStep(Shape::Hexagon, sources_.excerpt(selector.range), selector.range, flows);
        std::map<std::uint64_t, std::string> guards;
        std::uint64_t number = 0;
        Outflows falling;
        for (const Tree* operand : node.operands) {
            const Tree* inner = isCaseTest(operand) ? operand->operands[1] : operand;
            if (inner->kind == Kind::Assign && inner != operand) {
                guards[inner->operands[0]->bits] = sources_.excerpt(operand->operands[0]->range);
            } else if (inner->kind == Kind::Block) {
                const auto guard = guards.find(number++);
                falling = follow(inner, falling + Outflows{{decision, guard == guards.end() ? "else" : guard->second}});
            }
        }
        return number == guards.size() ? falling + Outflows{{decision, "else"}} : falling;
    }

    Outflows loop(const Tree& node, const Outflows& flows) {
        const Tree* test = node.operands[0];
        if (test == nullptr) {
            const std::size_t merge = add({.shape = Shape::Diamond}, merged(flows));
            connect(merged(follow(node.operands[1], {{merge}})), merge);
            return {};
        }
        const std::size_t decision = addStep(Shape::Hexagon, sources_.excerpt(test->range), test->range, flows);
        connect(merged(follow(node.operands[1], {{decision, "true"}})), decision);
        const Tree& value = test->kind == Kind::Statement ? *test->operands[0] : *test;
        return value.is(bytecode::Op::LoadBoolean) && value.bits != 0 ? Outflows() : Outflows{{decision, "false"}};
    }

    Outflows forEach(const Tree& node, source::Range step, const Outflows& flows) {
        const source::Range heading = node.range.through(node.operands[0]->range);
        std::string text = sources_.excerpt(heading);
        text += std::ranges::count(text, '(') > std::ranges::count(text, ')') ? ")" : "";
        const std::size_t decision = addStep(Shape::Hexagon, text, step, flows);
        connect(merged(follow(node.operands[1], {{decision, "next"}})), decision);
        return {{decision, "done"}};
    }

    const source::SourceSet& sources_;
    Diagram diagram_ = {.rowGap = 3 * pitch};
    /// By the label of the block that they leave.
    std::map<std::uint32_t, Outflows> exits_;
};

} // namespace

Diagram controlFlowGraph(const project::Project& project, const model::Operation& operation) {
    const QString name = QString::fromStdString(operation.qualifiedName());
    if (!operation.body) {
        return {.remark = Words::tr("%1 has no body").arg(name)};
    }
    const bytecode::Program& program = project.program();
    return controlFlowGraph(project, program.function(program.bodies[operation.id]));
}

Diagram controlFlowGraph(const project::Project& project, const bytecode::Function& function) {
    const language::Unit* unit = project.compilation().unitOf(function);
    if (unit == nullptr || unit->body == nullptr) {
        return {.remark = Words::tr("The body of %1 does not compile").arg(QString::fromStdString(function.name))};
    }
    return FlowDrawer(project.sources()).draw(function, *unit->body);
}

} // namespace towtank::diagram
