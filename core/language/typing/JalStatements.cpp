#include "core/language/Messages.h"
#include "core/language/typing/JalStatementTyper.h"

namespace towtank::language {
namespace {

using bytecode::Op;

bool isAlwaysTrue(const Node* condition) {
    const Node* tested = condition && condition->kind == Kind::Statement ? condition->operands[0] : condition;
    return tested == nullptr || (tested->is(Op::LoadBoolean) && tested->bits != 0);
}

bool canReachEnd(const Node* node) {
    switch (node->kind) {
    case Kind::Return:
    case Kind::Exit:
        return false;
    case Kind::Statement:
        return canReachEnd(node->operands[0]);
    case Kind::Loop:
        return !isAlwaysTrue(node->operands[0]);
    case Kind::Conditional:
        return node->operand(2) == nullptr || canReachEnd(node->operands[1]) || canReachEnd(node->operands[2]);
    case Kind::Block: {
        bool isLeft = false;
        forEachNode(node->number == 0 ? nullptr : node, [&](const Node& inner) {
            isLeft = isLeft || (inner.kind == Kind::Exit && inner.number == node->number);
        });
        return isLeft || std::ranges::all_of(node->operands, canReachEnd);
    }
    default:
        return true;
    }
}

bool isLoop(const Syntax& syntax) {
    return syntax.form >= Form::While && syntax.form <= Form::ForEach;
}

} // namespace

const Node* JalStatementTyper::body(const Syntax& block) {
    const Override mode(t_.onUndefined, bytecode::OnUndefined::Fail);
    const Node* typed = statement(block);
    if (operation_->result != nullptr && t_.finish(typed) != nullptr && canReachEnd(typed)) {
        const std::uint32_t last = std::max(block.range.end, block.range.begin + 1) - 1;
        return t_.error(diag::MissingReturn, {block.range.file, last, block.range.end}, {operation_->qualifiedName()});
    }
    return typed;
}

const Node* JalStatementTyper::statement(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Block:
        return block(syntax);
    case Form::If: {
        const Node* test = condition(*syntax.part(0));
        const Node* then = statement(*syntax.part(1));
        return t_.make(Kind::Conditional, nullptr, syntax.range,
                       {test, then, syntax.part(2) ? statement(*syntax.part(2)) : nullptr});
    }
    case Form::Switch:
        return switchStatement(syntax);
    case Form::Labeled:
        return labeled(syntax);
    case Form::Prefix:
    case Form::Oracle:
    case Form::Reject:
        return testStatement(syntax);
    default:
        break;
    }
    if (isLoop(syntax)) {
        return loop(syntax, {});
    }
    const Node* simple = t_.statement(syntax.range, simpleStatement(syntax));
    bool calls = false;
    forEachNode(callsAreEvents_ ? simple : nullptr, [&calls](const Node& node) { calls = calls || node.isEvent; });
    return calls ? event(simple, syntax.range) : simple;
}

const Node* JalStatementTyper::simpleStatement(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Declare:
        return declare(syntax);
    case Form::Return:
        return returnStatement(syntax);
    case Form::Break:
    case Form::Continue:
        return jump(syntax);
    default:
        return expressions_.effect(*syntax.part(0));
    }
}

/// A condition is a step of its own, each time that it is evaluated.
const Node* JalStatementTyper::condition(const Syntax& syntax) {
    return t_.make(Kind::Statement, types::boolean, syntax.range, {expressions_.condition(syntax)});
}

const Node* JalStatementTyper::block(const Syntax& syntax) {
    const Scope::Block scope(t_.scope, syntax.range);
    std::vector<const Node*> statements;
    statements.reserve(syntax.parts.size());
    for (const Syntax* part : syntax.parts) {
        statements.push_back(statement(*part));
    }
    return t_.block(syntax.range, statements);
}

Scope::Id JalStatementTyper::declareVariable(const Syntax& declaration, const model::Type* type) {
    if (t_.scope.isDeclared(declaration.text) && declaration.text != "self") {
        t_.error(diag::DefinedTwice, declaration.textRange, {"the variable", declaration.text});
    }
    const source::Range after = {declaration.range.file, declaration.range.end, declaration.range.end};
    return t_.scope.declare(declaration.text, type, after);
}

const Node* JalStatementTyper::declare(const Syntax& syntax) {
    const Syntax& written = *syntax.parts[0]->part(0);
    const model::Type* declared =
        written.text == "var" && syntax.parts[0]->part(1) ? nullptr : expressions_.type(written);
    std::vector<const Node*> assignments;
    for (const Syntax* declaration : syntax.parts) {
        const Node* initial =
            declaration->part(1) ? expressions_.initialValue(*declaration, declared) : t_.unset(declaration->range);
        const Scope::Id variable = declareVariable(*declaration, declared ? declared : initial->type);
        t_.scope[variable].mayBeUnassigned = declaration->part(1) == nullptr;
        assignments.push_back(t_.assign(variable, initial, declaration->range));
    }
    return t_.block(syntax.range, assignments);
}

const Node* JalStatementTyper::loop(const Syntax& syntax, std::string_view name) {
    const source::Range range = syntax.range;
    const Scope::Block scope(t_.scope, range);
    const Target target = {name, ++labels_, ++labels_};
    targets_.push_back(target);
    const auto repeated = [&](std::size_t part) {
        return t_.block(range, {statement(*syntax.part(part))}, target.onContinue);
    };
    std::vector<const Node*> steps;
    if (syntax.form == Form::ForEach) {
        steps = {forEach(syntax, target.onContinue)};
    } else if (syntax.form == Form::While) {
        steps = {t_.make(Kind::Loop, nullptr, range, {condition(*syntax.part(0)), repeated(1)})};
    } else if (syntax.form == Form::For) {
        steps = {statement(*syntax.part(0))};
        const Node* test = syntax.part(1) ? condition(*syntax.part(1)) : nullptr;
        steps.push_back(
            t_.make(Kind::Loop, nullptr, range, {test, t_.block(range, {repeated(3), statement(*syntax.part(2))})}));
    } else {
        const Node* once = repeated(1);
        const Node* test = condition(*syntax.part(0));
        const Node* leave = isAlwaysTrue(test) ? nullptr : t_.make(Kind::Exit, nullptr, range, {}, target.onBreak);
        const Node* decide = t_.make(Kind::Conditional, nullptr, range, {test, t_.block(range, {}), leave});
        steps = {t_.make(Kind::Loop, nullptr, range, {nullptr, t_.block(range, {once, decide})})};
    }
    targets_.pop_back();
    return t_.block(range, steps, target.onBreak);
}

const Node* JalStatementTyper::forEach(const Syntax& syntax, std::uint32_t onContinue) {
    const Syntax& declaration = *syntax.part(0);
    const Node* source = expressions_.value(*syntax.part(1));
    if (source->type->isObject() && source->is(Op::Get)) {
        source = t_.asCollection(source);
    } else if (!source->type->isCollection() && !source->isErroneous()) {
        source = t_.error(diag::NotACollection, source->range, {"for", source->type->name()});
    }
    const model::Type* element = source->isErroneous() ? types::error : source->type->element;
    const model::Type* declared =
        declaration.part(0)->text == "var" ? element : expressions_.type(*declaration.part(0));
    const Scope::Id each = t_.scope.temporary(element);
    const Node* converted = expressions_.converted(t_.read(each, declaration.range), declared);
    const Node* bind = t_.assign(declareVariable(declaration, declared), converted, declaration.range);
    const Node* body = t_.block(syntax.range, {bind, statement(*syntax.part(2))}, onContinue);
    const Node* all = t_.require(source, bytecode::Requirement::Defined, bytecode::FailureKind::MissingTarget);
    return t_.make(Kind::ForEach, nullptr, syntax.range, {t_.make(Kind::Statement, all->type, all->range, {all}), body},
                   each);
}

const Node* JalStatementTyper::caseMatches(const Syntax& values, const Node* selector) {
    const model::Classifier* enumeration = selector->type->classifier;
    const Node* matches = nullptr;
    for (const Syntax* written : values.parts) {
        const Node* value = enumeration && written->isSimpleName() ? t_.literalOf(*enumeration, *written)
                                                                   : expressions_.value(*written);
        const Node* isIt = expressions_.equality(
            Op::Equal, selector, value, {.range = written->range, .textRange = written->range, .text = "case"});
        matches = matches ? t_.binary(Op::Or, types::boolean, values.range, matches, isIt) : isIt;
    }
    return matches;
}

/// It finds the number of the case to enter, and then runs each case from that one on.
const Node* JalStatementTyper::switchStatement(const Syntax& syntax) {
    const source::Range range = syntax.range;
    const std::span<const Syntax* const> cases = syntax.parts.subspan(1);
    const Node* chosen = expressions_.selector(*syntax.part(0));
    const Scope::Id selector = t_.scope.temporary(chosen->type);
    const Scope::Id entry = t_.scope.temporary(types::integer);
    const auto fallback = std::ranges::find_if(cases, [](const Syntax* one) { return one->items(0).empty(); });
    std::vector<const Node*> steps = {t_.statement(chosen->range, t_.assign(selector, chosen, range)),
                                      t_.assign(entry, t_.integer(fallback - cases.begin(), range), range)};
    for (std::int64_t i = std::ssize(cases) - 1; i >= 0; --i) {
        if (const Node* matches = caseMatches(*cases[i]->part(0), t_.read(selector, chosen->range))) {
            steps.push_back(t_.make(Kind::Conditional, nullptr, cases[i]->range,
                                    {matches, t_.assign(entry, t_.integer(i, range), range)}));
        }
    }
    const Scope::Block scope(t_.scope, range);
    const std::uint32_t label = targets_.emplace_back(Target{.onBreak = ++labels_}).onBreak;
    for (std::int64_t i = 0; i < std::ssize(cases); ++i) {
        const std::size_t declaredBefore = t_.scope.variables().size();
        std::vector<const Node*> statements;
        std::ranges::transform(cases[i]->items(1), std::back_inserter(statements),
                               [this](const Syntax* one) { return statement(*one); });
        // A later case can be entered without passing these declarations.
        for (auto variable = static_cast<Scope::Id>(declaredBefore); variable < t_.scope.variables().size();
             ++variable) {
            t_.scope[variable].mayBeUnassigned = true;
            steps.insert(steps.begin(), t_.assign(variable, t_.unset(range), range));
        }
        if (cases[i]->text == "->" && std::ranges::all_of(statements, canReachEnd)) {
            statements.push_back(t_.make(Kind::Exit, nullptr, cases[i]->range, {}, label));
        }
        const Node* run = t_.block(cases[i]->range, statements);
        const Node* isReached =
            t_.binary(Op::LessOrEqual, types::boolean, range, t_.read(entry, range), t_.integer(i, range));
        const bool isCertain = i + 1 == std::ssize(cases) && fallback != cases.end();
        steps.push_back(isCertain ? run : t_.make(Kind::Conditional, nullptr, cases[i]->range, {isReached, run}));
    }
    targets_.pop_back();
    return t_.block(range, steps, label);
}

const Node* JalStatementTyper::labeled(const Syntax& syntax) {
    if (isLoop(*syntax.part(0))) {
        return loop(*syntax.part(0), syntax.text);
    }
    const std::uint32_t label = targets_.emplace_back(Target{syntax.text, ++labels_, 0, true}).onBreak;
    const Node* inner = statement(*syntax.part(0));
    targets_.pop_back();
    return t_.block(syntax.range, {inner}, label);
}

const Node* JalStatementTyper::jump(const Syntax& syntax) {
    const bool isBreak = syntax.form == Form::Break;
    for (auto target = targets_.rbegin(); target != targets_.rend(); ++target) {
        const std::uint32_t label = isBreak ? target->onBreak : target->onContinue;
        if (label != 0 && (syntax.text.empty() ? !target->needsName : syntax.text == target->name)) {
            return t_.make(Kind::Exit, nullptr, syntax.range, {}, label);
        }
    }
    return t_.error(diag::UnknownLabel, syntax.range, {isBreak ? "break" : "continue"});
}

const Node* JalStatementTyper::returnStatement(const Syntax& syntax) {
    if (operation_ == nullptr) {
        return t_.error(diag::Misplaced, syntax.range, {"return", "in an operation's body"});
    }
    const model::Type* result = operation_->result;
    if ((result == nullptr) != (syntax.part(0) == nullptr)) {
        return t_.error(diag::MissingReturnValue, syntax.range,
                        {operation_->qualifiedName(), result ? result->name() : "nothing"});
    }
    return t_.make(Kind::Return, nullptr, syntax.range,
                   {result ? expressions_.value(*syntax.part(0), result) : nullptr});
}

} // namespace towtank::language
