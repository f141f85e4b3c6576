#include "core/language/Messages.h"
#include "core/language/typing/JalStatementTyper.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language {
namespace {

using bytecode::Marker;

/// Whether it changes objects or links other than by calling operations.
bool writesDirectly(const Syntax* syntax) {
    if (syntax == nullptr || syntax->form == Form::Reject) {
        return false;
    }
    const std::string_view name = syntax->form == Form::Member ? syntax->text : "";
    const bool assignsProperty =
        (syntax->form == Form::Assign || syntax->form == Form::Increment) && !syntax->parts[0]->isSimpleName();
    return assignsProperty || syntax->form == Form::New || name.starts_with("_create_") ||
           name.starts_with("_delete_") || name.starts_with("_set_") ||
           std::ranges::any_of(syntax->parts, writesDirectly);
}

} // namespace

const Node* JalStatementTyper::test(const Syntax& block) {
    const Override mode(t_.onUndefined, bytecode::OnUndefined::Fail);
    const Scope::Block scope(t_.scope, block.range);
    std::span<const Syntax* const> statements = block.parts;
    std::vector<const Node*> steps;
    source::Range prefix = {block.range.file, block.range.begin, block.range.begin};
    if (!statements.empty() && statements[0]->form == Form::Prefix) {
        prefix = statements[0]->range;
        for (const Syntax* part : statements[0]->parts) {
            steps.push_back(marker(Marker::BeginStatement, part->range));
            steps.push_back(statement(*part));
        }
        statements = statements.subspan(1);
    }
    steps.push_back(marker(Marker::EndPrefix, prefix));
    mayReject_ = true;
    addEvents(statements, steps);
    return t_.block(block.range, steps);
}

/// A block is one event, and so is a loop or a choice that builds objects itself: half-way through it they may lack
/// their links. In any other, each call is an event too.
void JalStatementTyper::addEvents(std::span<const Syntax* const> statements, std::vector<const Node*>& steps) {
    for (const Syntax* part : statements) {
        if (mayReject_) {
            steps.push_back(marker(Marker::BeginStatement, part->range));
        }
        const bool isControl = part->form >= Form::If && part->form <= Form::Labeled;
        const Override inner(callsAreEvents_, isControl && !writesDirectly(part));
        const Node* action = statement(*part);
        steps.push_back(part->form == Form::Oracle || part->form == Form::Reject ? action : event(action, part->range));
    }
}

const Node* JalStatementTyper::event(const Node* action, source::Range range) {
    return t_.block(range, {marker(Marker::BeginEvent, range), action, marker(Marker::EndEvent, range)});
}

const Node* JalStatementTyper::marker(Marker marker, source::Range range) {
    return t_.make(Kind::Yield, nullptr, range, {}, static_cast<std::uint32_t>(marker));
}

const Node* JalStatementTyper::testStatement(const Syntax& syntax) {
    if (syntax.form == Form::Prefix) {
        return t_.error(diag::Misplaced, syntax.range, {"prefix", "at the start of a test"});
    }
    if (syntax.form == Form::Oracle) {
        if (operation_ != nullptr) {
            return t_.error(diag::Misplaced, syntax.range, {"oracle", "in a test"});
        }
        const Node* expected = OclTyper(t_, model::Language::Ocl).value(*syntax.part(0), types::boolean);
        return t_.statement(syntax.range, t_.make(Kind::Oracle, nullptr, syntax.part(0)->range, {expected}));
    }
    if (!mayReject_) {
        return t_.error(diag::Misplaced, syntax.range,
                        {"reject", "in a test, after its prefix and outside any other 'reject'"});
    }
    const Override once(mayReject_, false);
    const Override noWayOut(targets_, {});
    const Scope::Block scope(t_.scope, syntax.range);
    std::vector<const Node*> steps;
    addEvents(syntax.parts, steps);
    return t_.make(Kind::Reject, nullptr, syntax.range, {t_.block(syntax.range, steps)});
}

} // namespace towtank::language
