#include "core/testing/failure/Explainer.h"

#include "core/language/lowering/Analysis.h"
#include "core/language/lowering/Lowering.h"
#include "core/runtime/Printing.h"

#include <fmt/core.h>

namespace towtank::testing {
namespace {

using bytecode::Builtin;
using bytecode::Op;
using language::Kind;
using language::Node;
using runtime::Tag;
using runtime::Value;

/// One evaluation of a node, with the evaluations of its operands. Of a loop's rounds it keeps the one that matters.
struct Trace {
    const Node* node = nullptr;
    Value value;
    /// For an iterator's body, the element that it was about.
    Value element;
    std::vector<Trace> parts;
    /// After the last change to what it read itself, and to what any of its operands read.
    runtime::Mark ownWrite = runtime::Mark::Start;
    runtime::Mark operandsWrite = runtime::Mark::Start;

    /// A property's value is the work of whoever set it, however its owner was found.
    [[nodiscard]] std::uint32_t lastWrite() const {
        return static_cast<std::uint32_t>(node->is(Op::Get) ? ownWrite : std::max(ownWrite, operandsWrite));
    }
};

class Tracer : public runtime::Observer {
public:
    Tracer(const std::vector<const Node*>& probes, const runtime::Journal& journal, const runtime::ReadSet& reads)
        : probes_(probes), journal_(journal), reads_(reads) {}

    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override {
        if (instruction.op != Op::Probe) {
            return false;
        }
        noteReads(machine.frames().back());
        if (instruction.c == 0) {
            open_.push_back({probes_[instruction.b]});
            return false;
        }
        const std::span<const Value> registers = machine.registersOf(machine.frames().back());
        Trace done = std::move(open_.back());
        open_.pop_back();
        done.value = registers[instruction.a];
        Trace& parent = open_.back();
        parent.operandsWrite = std::max({parent.operandsWrite, done.ownWrite, done.operandsWrite});
        if (parent.node == nullptr || !parent.node->isIterator() || done.node != parent.node->operands[1] ||
            parent.parts.empty()) {
            parent.parts.push_back(std::move(done));
        } else if (decides(*parent.node, done.value) &&
                   (parent.parts.back().node != done.node || !done.value.isUndefined())) {
            done.element = registers[parent.node->number];
            parent.parts.resize(1);
            parent.parts.push_back(std::move(done));
        }
        return false;
    }

    [[nodiscard]] const Trace* root() const {
        return open_.front().parts.empty() ? nullptr : &open_.front().parts.front();
    }

private:
    void noteReads(const runtime::Frame& frame) {
        Trace& reader = open_.back();
        const runtime::Mark seen =
            reader.node && reader.node->has(bytecode::Flag::AtPre) ? frame.entered : frame.viewed;
        for (; noted_ < reads_.size(); ++noted_) {
            reader.ownWrite = std::max(reader.ownWrite, journal_.afterLastChange(reads_[noted_], seen));
        }
    }

    static bool decides(const Node& iterator, const Value& body) {
        return iterator.kind == Kind::ForAll   ? !body.isTrue()
               : iterator.kind == Kind::Exists ? !body.isFalse()
                                               : body.is(Tag::Invalid);
    }

    const std::vector<const Node*>& probes_;
    const runtime::Journal& journal_;
    const runtime::ReadSet& reads_;
    std::size_t noted_ = 0;
    std::vector<Trace> open_ = {Trace()};
};

std::string_view relationOf(Op op) {
    static constexpr std::array words = {"", "anything but ", "less than ", "at most ", "more than ", "at least "};
    return words.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Equal));
}

class Narrator {
public:
    Narrator(const source::SourceSet& sources, const runtime::Store& store, const language::Unit& unit,
             Finding& finding)
        : sources_(sources), store_(store), unit_(unit), finding_(finding) {}

    void tell(const Trace& trace, Explanation& parent) {
        const Node& node = *trace.node;
        if (node.kind == Kind::Constant || (node.kind == Kind::Local && unit_.variables[node.number].name.empty()) ||
            --room_ < 0) {
            return;
        }
        // An index has left out elements that do not matter, so this is not the value that its text has.
        if (node.type->isCollection() && language::anyNode(&node, [](const Node& inner) {
                return inner.kind == Kind::Indexed && inner.op == Op::Narrow;
            })) {
            return;
        }
        const std::string text =
            node.kind == Kind::Assign ? std::string(unit_.variables[node.number].name) : sources_.excerpt(node.range);
        if (node.kind == Kind::Local) {
            blame(trace.value);
        }
        // What the compiler wrapped around a part, and what says only itself, has no line of its own.
        const bool isSilent = text.empty() || text == parent.text || text == literal(trace.value) ||
                              (node.kind == Kind::Local && text == "self");
        const bool isRepeat = std::ranges::count(parent.parts, text, &Explanation::text) > 0;
        if (isRepeat || (node.kind == Kind::Collection && trace.parts.empty())) {
            return;
        }
        Explanation& own =
            isSilent ? parent
                     : parent.parts.emplace_back(
                           Explanation{text, literal(trace.value), sources_.locate(node.range), {}, trace.lastWrite()});
        for (const Trace& part : trace.parts) {
            if (!isRelevant(trace, part)) {
                continue;
            }
            if (!part.element.is(Tag::Unset)) {
                const std::string_view name = unit_.variables[node.number].name;
                own.parts.push_back({name.empty() ? "the element" : std::string(name), literal(part.element)});
                blame(part.element);
            }
            tell(part, own);
        }
        if (node.is(Builtin::AllDistinct) && trace.value.isFalse()) {
            tellDuplicates(trace.parts[0], own);
        }
    }

    /// Follows the parts that make the whole false down to the one comparison, if there is one.
    void contrast(const Trace& trace) {
        const Node& node = *trace.node;
        const bool passesOn = node.is(Op::And) || node.is(Op::Implies) || node.is(Op::IsTrue) ||
                              node.kind == Kind::ForAll || node.kind == Kind::Block || node.kind == Kind::Conditional ||
                              node.kind == Kind::Indexed;
        for (auto part = trace.parts.rbegin(); passesOn && part != trace.parts.rend(); ++part) {
            if (part->node->type == trace.node->type && !part->value.isTrue() && part->value.tag() <= Tag::Boolean) {
                contrast(*part);
                return;
            }
        }
        const bool isComparison = node.kind == Kind::Binary && node.op >= Op::Equal && node.op <= Op::GreaterOrEqual;
        if (isComparison && trace.parts[0].node->kind != Kind::Constant && trace.parts[0].node->range != node.range) {
            const Value sought = trace.parts.size() > 1
                                     ? trace.parts[1].value
                                     : Value::integer(static_cast<std::int64_t>(node.operands[1]->bits));
            const std::string subject = sources_.excerpt(trace.parts[0].node->range);
            finding_.expected = fmt::format("{} is {}{}", subject, relationOf(node.op), literal(sought));
            finding_.actual = fmt::format("{} is {}", subject, literal(trace.parts[0].value));
        } else {
            const std::string subject = sources_.excerpt(node.range);
            finding_.expected = fmt::format("{} is true", subject);
            finding_.actual = fmt::format("{} is {}", subject, literal(trace.value));
        }
    }

    [[nodiscard]] std::string literal(const Value& value) const {
        return value.is(Tag::Invalid) ? fmt::format("invalid ({})", runtime::describe(value.reason()))
                                      : runtime::toBriefLiteral(value, store_);
    }

private:
    /// A conjunct that holds has no share in a conjunction that does not.
    static bool isRelevant(const Trace& whole, const Trace& part) {
        return !(whole.node->is(Op::And) && !whole.value.isTrue() && part.value.isTrue());
    }

    void tellDuplicates(const Trace& keys, Explanation& own) {
        const std::span<const Value> values = runtime::elementsOf(keys.value);
        const auto repeated =
            std::ranges::find_if(values, [&keys](const Value& key) { return keys.value.items().count(key) > 1; });
        Value sharing = runtime::makeCollection(model::CollectionKind::Sequence);
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (runtime::equal(values[i], *repeated)) {
                sharing.editItems().append(runtime::elementsOf(keys.parts[0].value)[i]);
                blame(sharing.items().values().back());
            }
        }
        own.parts.push_back(
            {fmt::format("those whose {} is {}", sources_.excerpt(keys.node->operands[1]->range), literal(*repeated)),
             literal(sharing)});
    }

    void blame(const Value& value) {
        constexpr std::size_t mostBlamed = 20;
        if (value.is(Tag::Object) && finding_.objects.size() < mostBlamed &&
            std::ranges::count(finding_.objects, value.id(), &Value::id) == 0) {
            finding_.objects.push_back(value);
        }
    }

    const source::SourceSet& sources_;
    const runtime::Store& store_;
    const language::Unit& unit_;
    Finding& finding_;
    int room_ = 200;
};

/// The same condition in the unit's indexed form.
const Node* indexedFormOf(const language::Unit& unit, const Node& condition) {
    const Node* found = &condition == unit.body ? unit.indexed : nullptr;
    language::forEachNode(unit.indexed, [&](const Node& node) {
        found = node.kind == Kind::Oracle && node.operands[0]->range == condition.range ? node.operands[0] : found;
    });
    return found;
}

} // namespace

Finding explain(const source::SourceSet& sources, runtime::World& world, const language::Unit& unit,
                const Node& condition, std::span<const Value> registers, runtime::Mark entered, runtime::Mark viewed) {
    const auto attempt = [&](const Node& tree, std::int64_t budget) {
        bytecode::Function watched = {.role = bytecode::Role::Constraint};
        std::vector<const Node*> probes;
        language::Lowering(world.store.program()).lower(unit.variables, &tree, watched, &probes);
        Finding finding;
        Tracer tracer(probes, world.store.journal(), finding.reads);
        runtime::Machine machine;
        machine.start(watched, registers.first(std::min(registers.size(), unit.variables.size())), entered, viewed);
        std::ignore = machine.run(world, {.budget = budget, .reads = &finding.reads, .observer = &tracer});
        if (const Trace* root = tracer.root()) {
            Narrator narrator(sources, world.store, unit, finding);
            finding.why = {sources.excerpt(condition.range), narrator.literal(root->value),
                           sources.locate(condition.range)};
            finding.why.lastWrite = root->lastWrite();
            narrator.tell(*root, finding.why);
            narrator.contrast(*root);
        }
        return finding;
    };
    // The plain form explains best, but on a large state only the indexed one ends. One that neither does goes
    // unexplained.
    constexpr std::int64_t brief = 100'000;
    constexpr std::int64_t patient = 30'000'000;
    const Node* indexed = indexedFormOf(unit, condition);
    Finding finding = attempt(condition, indexed ? brief : patient);
    return finding.why.value.empty() && indexed != nullptr ? attempt(*indexed, patient) : finding;
}

} // namespace towtank::testing
