#include "core/language/typing/ValueInvariants.h"

namespace towtank::language {
namespace {

class ValueSearch {
public:
    ValueSearch(Typer& typer, const Node* condition) : t_(typer), condition_(condition) {}

    const Node* inAllObjects() {
        const Node* everywhere = t_.boolean(true, {});
        for (const model::Property& property : t_.model().properties()) {
            if (property.owner->hasIdentity() && valueTypeOf(property) != nullptr) {
                const Scope::Id object = t_.scope.temporary(&property.owner->type);
                everywhere =
                    both(everywhere, forAll(object, t_.extent(*property.owner, {}), inProperty(object, property)));
            }
        }
        return everywhere;
    }

private:
    static const model::Classifier* valueTypeOf(const model::Property& property) {
        const model::Classifier* held =
            (property.type->isCollection() ? property.type->element : property.type)->classifier;
        return held && !held->hasIdentity() && !property.isStatic && property.slot != model::Property::noSlot ? held
                                                                                                              : nullptr;
    }

    // Here null stands for a condition with nothing to check.
    const Node* both(const Node* left, const Node* right) {
        return left && right ? t_.binary(bytecode::Op::And, types::boolean, {}, left, right) : left ? left : right;
    }

    const Node* forAll(Scope::Id variable, const Node* source, const Node* body) {
        return body ? t_.make(Kind::ForAll, types::boolean, {}, {source, body}, variable) : nullptr;
    }

    const Node* inProperty(Scope::Id owner, const model::Property& property) {
        const model::Classifier* held = valueTypeOf(property);
        if (held == nullptr || std::ranges::count(open_, held) > 0) {
            return nullptr;
        }
        const Scope::Id each = t_.scope.temporary(&held->type);
        const Node* holds = held->isKindOf(*t_.context()) ? t_.let(0, t_.read(each, {}), condition_, {}) : nullptr;
        open_.push_back(held);
        for (const model::Property* part : held->layout) {
            holds = both(holds, inProperty(each, *part));
        }
        open_.pop_back();
        const model::Type* all = t_.collectionOf(model::CollectionKind::Set, &held->type);
        return forAll(
            each, t_.builtin(bytecode::Builtin::ToSet, all, {}, {t_.get(t_.read(owner, {}), property, property.range)}),
            holds);
    }

    Typer& t_;
    const Node* condition_;
    /// The data types being searched, since one may contain itself.
    std::vector<const model::Classifier*> open_;
};

} // namespace

const Node* forEveryValue(Typer& typer, const Node* condition) {
    return ValueSearch(typer, condition).inAllObjects();
}

} // namespace towtank::language
