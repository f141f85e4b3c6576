#include "core/language/typing/Typer.h"

#include "core/language/Messages.h"
#include "core/source/Spelling.h"

#include <charconv>

namespace towtank::language {

void Typer::begin(const model::Classifier* context, source::Diagnostics& diagnostics, const OuterVariables* outer) {
    context_ = context;
    diagnostics_ = &diagnostics;
    errorsBefore_ = diagnostics.errorCount();
    isSpoilt_ = false;
    self.reset();
    scope.reset(outer);
}

const Node* Typer::finish(const Node* body) const {
    const auto isBroken = [](const Variable& variable) { return variable.type->is(model::TypeKind::Error); };
    const bool isSound =
        !isSpoilt_ && diagnostics_->errorCount() == errorsBefore_ && std::ranges::none_of(scope.variables(), isBroken);
    return isSound ? body : nullptr;
}

TypeNames Typer::typeNames(model::Language language) {
    return {model_, *diagnostics_, language, context_ ? context_->package : std::span<const std::string>()};
}

const Node* Typer::readNamed(Scope::Id variable, Range range, bytecode::FailureKind ifUnassigned) {
    const Node* value = read(variable, range);
    return scope[variable].mayBeUnassigned ? require(value, bytecode::Requirement::Assigned, ifUnassigned) : value;
}

Node* Typer::erroneous(Range range) {
    isSpoilt_ = true;
    return constant(bytecode::Op::LoadInvalid, types::error, range);
}

Node* Typer::error(source::Message message, Range range, std::initializer_list<std::string_view> arguments,
                   std::string_view suggestion) {
    diagnostics_->error(message, range, arguments).suggestion = suggestion;
    return erroneous(range);
}

const Node* Typer::conforming(const Node* value, const Type* wanted) {
    if (wanted->is(model::TypeKind::Error)) {
        return erroneous(value->range);
    }
    return model::conforms(value->type, wanted)
               ? value
               : error(diag::TypeMismatch, value->range, {wanted->name(), value->type->name()});
}

const Node* Typer::valueOf(const Node* node, const Syntax& syntax) {
    return node->type ? node : error(diag::NoResult, syntax.range, {syntax.text});
}

const Node* Typer::number(const Syntax& literal, bool isJava, bool isNegated) {
    std::string digits = isNegated ? "-" : "";
    std::ranges::copy_if(literal.text, std::back_inserter(digits), [](char c) { return c != '_'; });
    const auto parse = [&](auto& value, std::string_view suffixes, auto... base) {
        const std::size_t length = digits.size() - (suffixes.find(digits.back()) == std::string_view::npos ? 0 : 1);
        const auto [end, problem] = std::from_chars(digits.data(), digits.data() + length, value, base...);
        if (problem == std::errc::result_out_of_range) {
            error(diag::NumberTooLarge, literal.range, {source::abridge(literal.text, 40)});
        } else if (problem != std::errc() || end != digits.data() + length) {
            error(diag::Expected, literal.range, {"a number", "'" + std::string(literal.text) + "'"});
        }
    };
    if (literal.form == Form::Real) {
        double value = 0;
        parse(value, "fFdD");
        return real(value, literal.range);
    }
    int base = 10;
    if (isJava && literal.text.size() > 1 && literal.text[0] == '0') {
        const char letter = literal.text[1];
        base = letter == 'x' || letter == 'X' ? 16 : letter == 'b' || letter == 'B' ? 2 : 8;
        digits.erase(isNegated ? 1 : 0, base == 8 ? 0 : 2);
        digits += digits.empty() ? "?" : "";
    }
    std::int64_t value = 0;
    parse(value, "lL", base);
    return integer(value, literal.range);
}

const Node* Typer::findLiteral(std::string_view name, Range range, bool takesFirst) {
    std::vector<const model::Classifier*> owners;
    for (const model::Classifier& classifier : model_.classifiers()) {
        if (std::ranges::count(classifier.literals, name) > 0) {
            owners.push_back(&classifier);
        }
    }
    if (owners.size() > 1 && !takesFirst) {
        const auto qualify = [name](const model::Classifier* owner) { return owner->name + "::" + std::string(name); };
        return error(diag::AmbiguousName, range, {name, source::join(owners, " or ", qualify)});
    }
    return owners.empty() ? nullptr : literalOf(*owners[0], {.range = range, .textRange = range, .text = name});
}

const Node* Typer::literalOf(const model::Classifier& enumeration, const Syntax& name) {
    const std::vector<std::string>& literals = enumeration.literals;
    if (const auto found = std::ranges::find(literals, name.text); found != literals.end()) {
        return literal(enumeration, found - literals.begin(), name.range);
    }
    const std::vector<std::string_view> known(literals.begin(), literals.end());
    return error(diag::UnknownLiteral, name.textRange, {enumeration.name, name.text},
                 source::nearestName(name.text, known));
}

bool anyErroneous(Nodes nodes) {
    return std::ranges::any_of(nodes, &Node::isErroneous);
}

std::string typesOf(Nodes nodes) {
    return source::join(nodes, ", ", [](const Node* node) { return node->type->name(); });
}

} // namespace towtank::language
