#include "core/model/Type.h"

#include "core/model/Association.h"
#include "core/model/Classifier.h"
#include "core/source/Spelling.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace towtank::model {
namespace {

bool haveSameParts(const Type* left, const Type* right) {
    return std::ranges::equal(left->parts, right->parts, {}, &TuplePart::name, &TuplePart::name);
}

const Type* commonAncestor(const Classifier& left, const Classifier& right) {
    const auto found = std::ranges::find_if(left.ancestors, [&](const Classifier* a) { return right.isKindOf(*a); });
    return found == left.ancestors.end() ? basicType(TypeKind::Any) : &(*found)->type;
}

} // namespace

bool Type::isObject() const {
    return classifier != nullptr && classifier->hasIdentity();
}

std::string Type::name() const {
    static constexpr std::array basicNames = {"<error>", "OclInvalid", "OclVoid", "OclAny", "Boolean",
                                              "Integer", "Real",       "String",  "char"};
    switch (kind) {
    case TypeKind::Classifier:
        return classifier->name;
    case TypeKind::Collection:
        return std::string(nameOf(collection)) + "(" + element->name() + ")";
    case TypeKind::Tuple:
        return links ? links->displayName() : "Tuple(" + source::join(parts, ",", [](const TuplePart& part) {
                                                  return part.name + ":" + part.type->name();
                                              }) + ")";
    default:
        return basicNames.at(static_cast<std::size_t>(kind));
    }
}

const Type* basicType(TypeKind kind) {
    using enum TypeKind;
    static const std::array<Type, 9> types = {
        {{Error}, {Invalid}, {Void}, {Any}, {Boolean}, {Integer}, {Real}, {String}, {Char}}};
    return &types.at(static_cast<std::size_t>(kind));
}

bool conforms(const Type* type, const Type* target) {
    if (type == target || type->is(TypeKind::Error) || type->is(TypeKind::Invalid) || target->is(TypeKind::Error) ||
        target->is(TypeKind::Any)) {
        return true;
    }
    switch (type->kind) {
    case TypeKind::Void:
        return !target->is(TypeKind::Invalid);
    case TypeKind::Integer:
        return target->is(TypeKind::Real);
    case TypeKind::Classifier:
        return target->classifier != nullptr && type->classifier->isKindOf(*target->classifier);
    case TypeKind::Collection:
        return target->isCollection() && conforms(type->element, target->element) &&
               (target->collection == type->collection || target->collection == CollectionKind::Collection);
    case TypeKind::Tuple:
        return target->is(TypeKind::Tuple) && haveSameParts(type, target) &&
               std::ranges::equal(type->parts, target->parts, conforms, &TuplePart::type, &TuplePart::type);
    default:
        return false;
    }
}

std::string_view nameOf(CollectionKind kind) {
    static constexpr std::array names = {"Collection", "Set", "OrderedSet", "Bag", "Sequence"};
    return names.at(static_cast<std::size_t>(kind));
}

struct TypeTable::Interned {
    std::mutex mutex;
    std::map<std::pair<CollectionKind, const Type*>, Type> collections;
    std::map<std::pair<std::vector<std::pair<std::string, const Type*>>, const Association*>, Type> tuples;
};

TypeTable::TypeTable() : interned_(std::make_unique<Interned>()) {}
TypeTable::~TypeTable() = default;

const Type* TypeTable::collection(CollectionKind kind, const Type* element) const {
    if (element->is(TypeKind::Error)) {
        return element;
    }
    const std::scoped_lock lock(interned_->mutex);
    return &interned_->collections.try_emplace({kind, element}, Type{TypeKind::Collection, kind, element})
                .first->second;
}

const Type* TypeTable::tuple(std::vector<TuplePart> parts, const Association* links) const {
    std::ranges::sort(parts, {}, &TuplePart::name);
    std::vector<std::pair<std::string, const Type*>> key;
    for (const TuplePart& part : parts) {
        if (part.type->is(TypeKind::Error)) {
            return part.type;
        }
        key.emplace_back(part.name, part.type);
    }
    const std::scoped_lock lock(interned_->mutex);
    return &interned_->tuples
                .try_emplace({key, links}, Type{.kind = TypeKind::Tuple, .parts = std::move(parts), .links = links})
                .first->second;
}

const Type* TypeTable::common(const Type* left, const Type* right) const {
    if (left->is(TypeKind::Error) || right->is(TypeKind::Error)) {
        return basicType(TypeKind::Error);
    }
    if (conforms(left, right)) {
        return right;
    }
    if (conforms(right, left)) {
        return left;
    }
    if (left->classifier != nullptr && right->classifier != nullptr) {
        return commonAncestor(*left->classifier, *right->classifier);
    }
    if (left->isCollection() && right->isCollection()) {
        return collection(left->collection == right->collection ? left->collection : CollectionKind::Collection,
                          common(left->element, right->element));
    }
    if (left->is(TypeKind::Tuple) && right->is(TypeKind::Tuple) && haveSameParts(left, right)) {
        std::vector<TuplePart> parts = left->parts;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            parts[i].type = common(parts[i].type, right->parts[i].type);
        }
        return tuple(std::move(parts));
    }
    return basicType(TypeKind::Any);
}

} // namespace towtank::model
