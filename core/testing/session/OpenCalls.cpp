// USE's `openter` and `opexit`, between which a script plays an operation's body.
#include "core/testing/Messages.h"
#include "core/testing/session/Session.h"

namespace towtank::testing {
namespace {

using runtime::Tag;
using runtime::Value;

constexpr model::Language dialect = model::Language::UseOcl;

class PauseBeforeBody : public runtime::Observer {
public:
    explicit PauseBeforeBody(bytecode::FunctionId body) : body_(body) {}

    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override {
        return machine.frames().size() == 1 && instruction.op == bytecode::Op::Call &&
               bytecode::FunctionId{instruction.c} == body_;
    }

private:
    bytecode::FunctionId body_;
};

} // namespace

std::vector<const model::Operation*> Session::openOperations() const {
    std::vector<const model::Operation*> operations;
    std::ranges::transform(state_.calls, std::back_inserter(operations), &OpenCall::operation);
    return operations;
}

bool Session::enter(const language::Syntax& syntax) {
    std::vector<Value> given = {valueOf(*syntax.part(0), dialect)};
    if (!given[0].is(Tag::Object)) {
        if (!given[0].is(Tag::Unset)) {
            diagnostics_.error(diag::TypeMismatch, syntax.part(0)->range,
                               {"an object", given[0].isUndefined() ? "null" : lastAsked_->type->name()});
        }
        return false;
    }
    const model::Classifier& owner = world_.store.classOf(given[0]);
    std::vector<const model::Operation*> candidates = owner.findOperations(syntax.text);
    const bool isKnown = !candidates.empty();
    std::erase_if(candidates,
                  [&syntax](const model::Operation* one) { return one->parameters.size() != syntax.items(1).size(); });
    if (candidates.empty()) {
        diagnostics_.error(isKnown ? diag::WrongArgumentCount : diag::UnknownOperation, syntax.textRange,
                           {owner.name, syntax.text});
        return false;
    }
    const model::Operation& operation = *candidates[0];
    Bindings inside(world_.store);
    inside.bind("self", given[0], &owner.type);
    for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
        const model::Parameter& parameter = operation.parameters[i];
        if (given.emplace_back(valueOf(*syntax.items(1)[i], dialect, parameter.type)).is(Tag::Unset)) {
            return false;
        }
        inside.bind(parameter.name, given.back(), parameter.type);
    }
    const bytecode::Program& program = project_.program();
    std::optional<runtime::Machine> contracts;
    if (program.entries[operation.id] != program.bodies[operation.id]) {
        PauseBeforeBody pause(program.bodies[operation.id]);
        contracts.emplace().start(program.function(program.entries[operation.id]), given, currentStart_);
        if (!runReporting(*contracts, &pause)) {
            return false;
        }
    }
    state_.calls.push_back({&operation, std::move(contracts), std::exchange(state_.bindings, std::move(inside))});
    return true;
}

/// A false postcondition is reported, but as in USE the call is over and its changes stay.
bool Session::exit(const language::Syntax& syntax) {
    if (state_.calls.empty()) {
        diagnostics_.error(diag::NothingTo, syntax.range, {"exit: no 'openter' is open"});
        return false;
    }
    const model::Operation& operation = *state_.calls.back().operation;
    const Value result = syntax.part(0) ? valueOf(*syntax.part(0), dialect, operation.result) : Value::null();
    if (result.is(Tag::Unset)) {
        return false;
    }
    OpenCall call = std::move(state_.calls.back());
    state_.calls.pop_back();
    state_.bindings = std::move(call.outside);
    if (call.contracts) {
        call.contracts->skipCall(result);
        runReporting(*call.contracts);
    }
    return true;
}

} // namespace towtank::testing
