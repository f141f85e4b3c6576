#include "core/debug/explore/Explorer.h"

#include "core/debug/Inspector.h"
#include "core/debug/Picture.h"
#include "core/debug/explore/OfferWriter.h"
#include "core/formats/use/Script.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"
#include "core/testing/session/Session.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::Tag;
using runtime::Value;

/// Keeps what the last operation that a command called itself has returned.
class ResultCatcher : public runtime::Observer {
public:
    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override {
        const runtime::Frame& frame = machine.frames().back();
        if (machine.frames().size() == 2 && instruction.op == bytecode::Op::Return && frame.function->operation &&
            frame.function->operation->result && !frame.function->operation->derives) {
            result = machine.registersOf(frame)[instruction.a];
        } else if (machine.frames().size() == 1 && instruction.op >= bytecode::Op::Set &&
                   instruction.op <= bytecode::Op::Unlink) {
            result = {};
        }
        return false;
    }

    Value result;
};

} // namespace

struct Explorer::State {
    struct Command {
        std::string text;
        runtime::Mark before = runtime::Mark::Start;
    };

    explicit State(const project::Project& explored) : project(explored), session(explored, runtime::Limits().steps) {
        session.keepHistory();
        session.observe(&catcher);
    }

    source::Range add(std::string_view text) {
        return session.sources().whole(session.sources().addFile({}, std::string(text)));
    }

    /// Whether the text is a statement, if perhaps one with errors.
    bool isStatement(std::string_view text) {
        source::Diagnostics found;
        language::SnippetCompiler compiler(session.sources(), project.compilation(), found);
        const source::Range range = add(text);
        if (compiler.parseExpression(range, project.dialect()) == nullptr) {
            return compiler.parseCommand(range) != nullptr || text.find(":=") != std::string_view::npos;
        }
        const language::Syntax* command = compiler.parseCommand(range);
        return command != nullptr && (compiler.statement(*command, session.bindings()) != nullptr ||
                                      (text.ends_with(')') && !isQuestion(compiler, range)));
    }

    bool isQuestion(language::SnippetCompiler& compiler, source::Range range) {
        return compiler.expression(*compiler.parseExpression(range, project.dialect()), project.dialect(),
                                   session.bindings()) != nullptr;
    }

    Reply execute(std::string_view text) {
        const runtime::Store& store = session.world().store;
        const runtime::Mark before = store.journal().mark();
        catcher.result = {};
        session.diagnostics() = {};
        session.failures().clear();
        if (!session.execute(add(text))) {
            return {false, session.failures().empty()
                               ? source::join(session.diagnostics().all(), "\n", std::mem_fn(&source::Diagnostic::text))
                               : source::join(session.failures(), "\n", std::mem_fn(&testing::Failure::message))};
        }
        done.push_back({std::string(text), before});
        return {true, catcher.result.is(Tag::Unset) ? "" : runtime::toBriefLiteral(catcher.result, store)};
    }

    /// Unset unless it is alive.
    Value objectWith(std::uint32_t id) {
        const runtime::Store& store = session.world().store;
        return id < store.objects().size() && store.isAlive(store.objects()[id]) ? store.objects()[id] : Value();
    }

    std::vector<std::string> commands() const {
        std::vector<std::string> texts;
        std::ranges::transform(done, std::back_inserter(texts), &Command::text);
        return texts;
    }

    const project::Project& project;
    testing::Session session;
    runtime::Checker checker;
    ResultCatcher catcher;
    std::vector<Command> done;
    std::vector<std::string> undone;
};

Explorer::Explorer(const project::Project& project) : state_(std::make_unique<State>(project)) {}

Explorer::~Explorer() = default;

Explorer::Reply Explorer::enter(std::string_view line) {
    line = source::trim(line);
    const bool isMarked = line.starts_with('!') || line.starts_with('?');
    const std::string_view text = source::trim(line.substr(isMarked ? 1 : 0));
    if (text.empty()) {
        return {};
    }
    if (isMarked ? line[0] == '!' : state_->isStatement(text)) {
        Reply reply = state_->execute(text);
        if (reply.succeeded) {
            state_->undone.clear();
        }
        return reply;
    }
    state_->session.failures().clear();
    const testing::Answer answer = state_->session.evaluate(state_->add(text), state_->project.dialect());
    constexpr std::size_t longestAnswer = 5000;
    return answer.error.empty()
               ? Reply{true, fmt::format("{} : {}", source::abridge(answer.value, longestAnswer), answer.type)}
               : Reply{false, answer.error};
}

Explorer::Reply Explorer::runScripts(const std::stop_token& stop) {
    const source::SourceSet& sources = state_->project.sources();
    for (const source::FileId file : state_->project.scripts()) {
        formats::Script script(sources, file);
        while (const std::optional<formats::ScriptCommand> command = script.next()) {
            if (stop.stop_requested()) {
                return {false, "stopped before " + sources.excerpt(command->whole)};
            }
            if (command->verb == "undo") {
                undo();
            } else if (const Reply reply = command->verb == "!" ? enter(sources.text(command->whole)) : Reply();
                       !reply.succeeded) {
                return {false, fmt::format("{}: {}", sources.excerpt(command->whole), reply.text)};
            }
        }
    }
    return {};
}

Explorer::Reply Explorer::undo() {
    if (!state_->session.undo()) {
        return {false, "there is nothing to undo"};
    }
    state_->undone.push_back(std::move(state_->done.back().text));
    state_->done.pop_back();
    return {true, "undone: " + state_->undone.back()};
}

/// It does not leave this to the session, which forgets what could be redone even when a command fails.
Explorer::Reply Explorer::redo() {
    if (state_->undone.empty()) {
        return {false, "there is nothing to redo"};
    }
    if (Reply reply = state_->execute(state_->undone.back()); !reply.succeeded) {
        return reply;
    }
    state_->undone.pop_back();
    return {true, "redone: " + state_->done.back().text};
}

std::unique_ptr<Explorer> Explorer::carriedOverTo(const project::Project& project, const std::stop_token& stop) const {
    auto next = std::make_unique<Explorer>(project);
    next->state_->undone = state_->undone;
    const auto succeeds = [&](const State::Command& command) {
        return !stop.stop_requested() && next->state_->execute(command.text).succeeded;
    };
    return std::ranges::all_of(state_->done, succeeds) ? std::move(next) : nullptr;
}

Explorer::Scene Explorer::scene(const Interest& interest) {
    runtime::World& world = state_->session.world();
    testing::SnapshotRequest request = {.since =
                                            state_->done.empty() ? runtime::Mark::Now : state_->done.back().before};
    Inspector inspector(state_->project, world, interest, nullptr, request.since);
    Scene scene = {.rules = inspector.invariants(state_->checker),

                   .creations = OfferWriter(world.store).creations(),
                   .commands = state_->done.size(),
                   .canRedo = !state_->undone.empty()};
    for (const runtime::BrokenRule& rule : state_->checker.check(world)) {
        if (rule.invariant == nullptr) {
            request.brokenEnd = brokenEndOf(world, rule.objects.back());
        }
        constexpr std::size_t mostMarked = 30;
        std::ranges::copy_if(std::span(rule.objects).last(std::min(rule.objects.size(), mostMarked)),
                             std::back_inserter(request.offending),
                             [](const Value& one) { return one.is(Tag::Object); });
    }
    scene.snapshot = takePicture(world, std::move(request), interest);
    return scene;
}

ObjectOffers Explorer::offersFor(std::uint32_t object) const {
    const Value found = state_->objectWith(object);
    return found.is(Tag::Object) ? OfferWriter(state_->session.world().store).forObject(found) : ObjectOffers();
}

std::vector<Offer> Explorer::linksBetween(std::uint32_t from, std::uint32_t to) const {
    const Value one = state_->objectWith(from);
    const Value other = state_->objectWith(to);
    return one.is(Tag::Object) && other.is(Tag::Object) ? OfferWriter(state_->session.world().store).links(one, other)
                                                        : std::vector<Offer>();
}

std::vector<Offer> Explorer::unlinks(std::uint32_t from, std::uint32_t to, std::string_view role) const {
    const Value one = state_->objectWith(from);
    const Value other = state_->objectWith(to);
    return one.is(Tag::Object) && other.is(Tag::Object)
               ? OfferWriter(state_->session.world().store).unlinks(one, other, role)
               : std::vector<Offer>();
}

WrittenTest Explorer::asTest(std::string_view name) const {
    const std::vector<bytecode::Test>& tests = state_->project.program().tests;
    if (name.empty()) {
        return {.problem = "it needs a name"};
    }
    if (std::ranges::count(tests, name, &bytecode::Test::name) > 0) {
        return {.problem = fmt::format("the project already has a test named {}", name)};
    }
    return writeTest(state_->project, name, state_->commands());
}

} // namespace towtank::debug
