#include "core/runtime/Printing.h"

#include "core/runtime/Store.h"
#include "core/runtime/Text.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace towtank::runtime {
namespace {

std::string collectionLiteral(const Items& items, const Store& store, std::size_t mostElements) {
    std::vector<Value> shown(items.values().begin(), items.values().end());
    const auto count = static_cast<std::ptrdiff_t>(std::min(shown.size(), mostElements));
    if (!model::isOrdered(items.kind())) {
        std::ranges::partial_sort(shown, shown.begin() + count, ValueOrder());
    }
    shown.resize(count);
    const auto spell = [&](const Value& element) { return toLiteral(element, store, mostElements); };
    const std::string rest = shown.size() < items.size() ? fmt::format(", ... {} more", items.size() - count) : "";
    return fmt::format("{}{{{}{}}}", model::nameOf(items.kind()), source::join(shown, ",", spell), rest);
}

std::string recordLiteral(const Items& items, const Store& store, std::size_t mostElements) {
    const model::Type& type = *items.recordType();
    std::vector<std::string> parts;
    if (type.links != nullptr) {
        for (const model::AssociationEnd& end : type.links->ends) {
            parts.push_back(toLiteral(
                items.values()[std::ranges::find(type.parts, end.role, &model::TuplePart::name) - type.parts.begin()],
                store));
        }
        return source::join(parts, "_") + "_" + type.name();
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        parts.push_back((type.classifier ? type.classifier->layout[i]->name : type.parts[i].name) + "=" +
                        toLiteral(items.values()[i], store, mostElements));
    }
    std::ranges::sort(parts, {}, [](std::string_view part) { return part.substr(0, part.find('=')); });
    return fmt::format("{}{{{}}}", type.classifier ? type.classifier->name : "Tuple", source::join(parts, ","));
}

} // namespace

std::string toLiteral(const Value& value, const Store& store, std::size_t mostElements) {
    switch (value.tag()) {
    case Tag::Unset:
        return "unassigned";
    case Tag::Invalid:
        return "invalid";
    case Tag::Null:
        return "null";
    case Tag::Boolean:
        return value.isTrue() ? "true" : "false";
    case Tag::Integer:
        return std::to_string(value.asInteger());
    case Tag::Real:
        return formatReal(value.asReal());
    case Tag::Literal:
        return store.classOf(value).name + "::" + store.classOf(value).literals[value.id()];
    case Tag::Object:
        return store.nameOf(value);
    case Tag::String:
        return source::quoted(toUtf8(value));
    case Tag::Collection:
        return collectionLiteral(value.items(), store, mostElements);
    case Tag::Record:
        return recordLiteral(value.items(), store, mostElements);
    }
    return {};
}

std::string toBriefLiteral(const Value& value, const Store& store) {
    return source::abridge(toLiteral(value, store, 8), 200);
}

std::string formatReal(double value) {
    if (std::isinf(value)) {
        return "*";
    }
    const bool isPlain = value == 0 || (std::abs(value) >= 1e-3 && std::abs(value) < 1e7);
    std::array<char, 48> buffer{};
    const auto format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(buffer.data(),
                           std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr);
    const std::size_t exponent = text.find('e');
    const std::string digits = text.substr(0, exponent) + (text.find('.') == std::string::npos ? ".0" : "");
    return isPlain ? digits : fmt::format("{}E{}", digits, std::stoi(text.substr(exponent + 1)));
}

std::string_view describe(Reason reason) {
    static constexpr std::array descriptions = {
        "the value is invalid",
        "an operand is null",
        "the target is null",
        "the object has been destroyed",
        "the object did not exist yet",
        "division by zero",
        "the index is out of range",
        "the collection is empty",
        "there is no such element",
        "it is not a number",
        "the pattern is not a valid regular expression",
        "the value is not of that type",
        "there are several links where one is expected",
        "the link already exists",
        "there is no such link",
        "an object of that name already exists",
        "arithmetic overflow",
        "the value is too large",
    };
    return descriptions.at(static_cast<std::size_t>(reason));
}

} // namespace towtank::runtime
