#include "core/runtime/Operators.h"
#include "core/runtime/Store.h"
#include "core/runtime/Total.h"
#include "core/runtime/library/Library.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace towtank::runtime {
namespace {

using bytecode::Builtin;
using model::CollectionKind;
using Args = const Arguments&;

std::span<const Value> all(Args x, std::size_t i = 0) {
    return x[i].items().values();
}

CollectionKind kindOf(Args x, std::size_t i = 0) {
    return x[i].items().kind();
}

Value count(std::size_t number) {
    return Value::integer(static_cast<std::int64_t>(number));
}

constexpr ValueOrder precedes;

Value convert(Args x, CollectionKind kind) {
    return kindOf(x) == kind ? x[0] : makeCollection(kind, all(x));
}

template <typename Keep>
Value filter(Args x, Keep keep) {
    Value kept = makeCollection(kindOf(x));
    for (const Value& element : all(x)) {
        if (keep(element)) {
            kept.editItems().append(element);
        }
    }
    return kept;
}

Value addAll(Value collection, std::span<const Value> more) {
    for (const Value& element : more) {
        collection.editItems().add(element);
    }
    return collection;
}

Value includesEach(Args x, bool wanted) {
    const Items& items = x[0].items();
    return Value::boolean(std::ranges::all_of(all(x, 1), [&](const Value& v) { return items.contains(v) == wanted; }));
}

Value sum(Args x) {
    Total total;
    std::optional<long double> outsize;
    for (const Value& element : all(x)) {
        if (Total::takes(element)) {
            total.add(element);
        } else if (element.isNumber()) {
            outsize = outsize.value_or(0) + element.asReal();
        } else {
            return Value::invalid(Reason::NullOperand);
        }
    }
    return outsize ? checkedReal(static_cast<double>(*outsize + total.approximation())) : total.value();
}

Value extreme(Args x, bool largest) {
    if (all(x).empty() || std::ranges::any_of(all(x), &Value::isUndefined)) {
        return Value::invalid(all(x).empty() ? Reason::EmptyCollection : Reason::NullOperand);
    }
    return largest ? *std::ranges::max_element(all(x), precedes) : *std::ranges::min_element(all(x), precedes);
}

Value product(Args x) {
    if (all(x).size() * all(x, 1).size() > largestCollection / 4) {
        return Value::invalid(Reason::TooLarge);
    }
    const bytecode::Program& program = x.store().program();
    const model::Type* pair = program.model->types().tuple(
        {{"first", typeOf(x[0], program)->element}, {"second", typeOf(x[1], program)->element}});
    Value pairs = makeCollection(CollectionKind::Set);
    for (const Value& first : all(x)) {
        for (const Value& second : all(x, 1)) {
            pairs.editItems().add(makeRecord(pair, std::array{first, second}));
        }
    }
    return pairs;
}

Value unite(Args x) {
    const CollectionKind kind = model::collectionKind(model::isOrdered(kindOf(x)) && model::isOrdered(kindOf(x, 1)),
                                                      model::isUnique(kindOf(x)) && model::isUnique(kindOf(x, 1)));
    return addAll(kindOf(x) == kind ? std::move(x[0]) : makeCollection(kind, all(x)), all(x, 1));
}

Value intersect(Args x) {
    const bool isUnique = model::isUnique(kindOf(x)) || model::isUnique(kindOf(x, 1));
    Value common = makeCollection(model::collectionKind(false, isUnique));
    for (const Value& element : all(x)) {
        if (common.items().count(element) < x[1].items().count(element)) {
            common.editItems().add(element);
        }
    }
    return common;
}

Value excludingAll(Args x) {
    return filter(x, [&](const Value& element) { return !x[1].items().contains(element); });
}

Value symmetricDifference(Args x) {
    Value either = excludingAll(x);
    std::swap(x[0], x[1]);
    const Value other = excludingAll(x);
    return addAll(std::move(either), elementsOf(other));
}

Value excluding(Args x) {
    return filter(x, [&](const Value& element) { return !ValueEqual()(element, x[1]); });
}

/// An ordered set that has the element already moves it, unless `stays`.
Value place(Args x, std::int64_t position, const Value& element, bool stays) {
    if (position < 1 || position > std::ssize(all(x)) + 1) {
        return Value::invalid(Reason::BadIndex);
    }
    if (model::isUnique(kindOf(x)) && x[0].items().contains(element)) {
        if (stays) {
            return x[0];
        }
        x[0] = filter(x, [&](const Value& other) { return !equal(other, element); });
    }
    Items& items = x[0].editItems();
    items.insert(std::min<std::size_t>(position - 1, items.size()), element);
    return std::move(x[0]);
}

Value slice(Args x) {
    const std::int64_t first = x.integer(1);
    const std::int64_t last = x.integer(2);
    return first >= 1 && first <= last && last <= std::ssize(all(x))
               ? makeCollection(kindOf(x), all(x).subspan(first - 1, last - first + 1))
               : Value::invalid(Reason::BadIndex);
}

Value at(Args x, std::int64_t index, std::int64_t firstIndex, Reason otherwise) {
    return index >= firstIndex && index - firstIndex < std::ssize(all(x)) ? all(x)[index - firstIndex]
                                                                          : Value::invalid(otherwise);
}

Value indexOf(Args x) {
    const auto found = std::ranges::find_if(all(x), [&](const Value& element) { return equal(element, x[1]); });
    return found == all(x).end() ? Value::invalid(Reason::NotFound) : Value::integer(found - all(x).begin() + 1);
}

Value reverse(Args x) {
    return makeCollection(kindOf(x), std::vector(all(x).rbegin(), all(x).rend()));
}

void flattenInto(Items& flat, std::span<const Value> elements, int levels) {
    for (const Value& element : elements) {
        if (levels > 0 && element.is(Tag::Collection) && !flat.isTooLarge()) {
            flattenInto(flat, element.items().values(), levels - 1);
        } else {
            flat.add(element);
        }
    }
}

Value flatten(Args x, int levels) {
    Value flat = makeCollection(kindOf(x));
    flattenInto(flat.editItems(), all(x), levels);
    return flat;
}

/// The elements in the order of their keys; equal keys keep their order.
Value sortBy(Args x, std::span<const Value> keys, const auto& isBefore) {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, isBefore, [keys](std::size_t i) -> const Value& { return keys[i]; });
    Value sorted = makeCollection(model::collectionKind(true, model::isUnique(kindOf(x))));
    for (const std::size_t i : order) {
        sorted.editItems().append(all(x)[i]);
    }
    return sorted;
}

/// USE's order for an unordered collection: objects by name.
Value sorted(Args x) {
    const auto isBefore = [&](const Value& left, const Value& right) {
        return left.is(Tag::Object) && right.is(Tag::Object) ? x.store().nameOf(left) < x.store().nameOf(right)
                                                             : precedes(left, right);
    };
    return model::isOrdered(kindOf(x)) ? x[0] : sortBy(x, all(x), isBefore);
}

constexpr auto functions = std::to_array<LibraryFunction>({
    {Builtin::Size, "c", [](Args x) { return count(all(x).size()); }},
    {Builtin::IsEmpty, "c", [](Args x) { return Value::boolean(all(x).empty()); }},
    {Builtin::NotEmpty, "c", [](Args x) { return Value::boolean(!all(x).empty()); }},
    {Builtin::Includes, "cv", [](Args x) { return Value::boolean(x[0].items().contains(x[1])); }},
    {Builtin::Excludes, "cv", [](Args x) { return Value::boolean(!x[0].items().contains(x[1])); }},
    {Builtin::Count, "cv", [](Args x) { return count(x[0].items().count(x[1])); }},
    {Builtin::IncludesAll, "cC", [](Args x) { return includesEach(x, true); }},
    {Builtin::ExcludesAll, "cC", [](Args x) { return includesEach(x, false); }},
    {Builtin::Sum, "C", sum},
    {Builtin::Largest, "C", [](Args x) { return extreme(x, true); }},
    {Builtin::Smallest, "C", [](Args x) { return extreme(x, false); }},
    {Builtin::Product, "CC", product},
    {Builtin::Union, "gC", unite},
    {Builtin::Intersection, "CC", intersect},
    {Builtin::SymmetricDifference, "CC", symmetricDifference},
    {Builtin::Including, "gv", [](Args x) { return addAll(std::move(x[0]), {&x[1], 1}); }},
    {Builtin::Excluding, "Cv", excluding},
    {Builtin::IncludingAll, "gC", [](Args x) { return addAll(std::move(x[0]), all(x, 1)); }},
    {Builtin::ExcludingAll, "CC", excludingAll},
    {Builtin::AppendLast, "gva", [](Args x) { return place(x, std::ssize(all(x)) + 1, x[1], x.size() > 2); }},
    {Builtin::Prepend, "Cva", [](Args x) { return place(x, 1, x[1], x.size() > 2); }},
    {Builtin::InsertAt, "Civa", [](Args x) { return place(x, x.integer(1), x[2], x.size() > 3); }},
    {Builtin::Slice, "Cii", slice},
    {Builtin::At, "ci", [](Args x) { return at(x, x.integer(1), 1, Reason::BadIndex); }},
    {Builtin::JavaAt, "ci", [](Args x) { return at(x, x.integer(1), 0, Reason::BadIndex); }},
    {Builtin::First, "c", [](Args x) { return at(x, 1, 1, Reason::EmptyCollection); }},
    {Builtin::Last, "c", [](Args x) { return at(x, std::ssize(all(x)), 1, Reason::EmptyCollection); }},
    {Builtin::IndexOf, "Cv", indexOf},
    {Builtin::Reverse, "C", reverse},
    {Builtin::Flatten, "C", [](Args x) { return flatten(x, deepestValue); }},
    {Builtin::FlattenOnce, "C", [](Args x) { return flatten(x, 1); }},
    {Builtin::AsSet, "C", [](Args x) { return convert(x, CollectionKind::Set); }},
    {Builtin::AsOrderedSet, "C", [](Args x) { return convert(x, CollectionKind::OrderedSet); }},
    {Builtin::AsBag, "C", [](Args x) { return convert(x, CollectionKind::Bag); }},
    {Builtin::AsSequence, "C", [](Args x) { return convert(x, CollectionKind::Sequence); }},
    {Builtin::Sorted, "C", sorted},
    {Builtin::AllDistinct, "C", [](Args x) { return Value::boolean(x[0].items().isDistinct()); }},
    {Builtin::SortBy, "CC", [](Args x) { return sortBy(x, all(x, 1), precedes); }},
});

} // namespace

std::span<const LibraryFunction> collectionFunctions() {
    return functions;
}

} // namespace towtank::runtime
