#include "tests/support/GlobalRules.h"

#include <array>

namespace towtank::tests {

std::span<const char* const> globalRules() {
    static constexpr std::array rules = {
        "context Shop inv: Item.allInstances()->isUnique(code)",
        "context Item inv: Item.allInstances()->isUnique(code)",
        "context Shop inv: items->isUnique(i | Tuple{a = i.code, b = i.kind})",
        "context Shop inv: Item.allInstances()->forAll(a, b | a <> b implies a.code <> b.code)",
        "context Shop inv: items->forAll(a, b | a.code = b.code implies a = b)",
        "context Shop inv: items->forAll(a | items->forAll(b | a = b or a.kind <> b.kind or a.code <> b.code))",
        "context Shop inv: not items->exists(a, b | a <> b and a.code = b.code)",
        "context a, b : Item inv: a <> b implies a.code <> b.code",
        "context Item inv: Item.allInstances()->select(code = self.code)->size() = 1",
        "context Item inv: Item.allInstances()->one(o | o.code = self.code)",
        "context Item inv: not shop.items->exists(o | o <> self and o.code = self.code)",
        "context Item inv: Item.allInstances()->excluding(self)->forAll(o | o.code <> self.code)",
        "context Item inv: Item.allInstances()->reject(o | o = self).code->excludes(self.code)",
        "context Item inv: Item.allInstances().code->count(self.code) = 1",
        "context Item inv: let all = Item.allInstances() in all->forAll(o | o = self or o.code <> self.code)",
        "context Shop inv: items.code->asSet()->size() = items->size()",
        "context Shop inv: items->select(kind = 0)->forAll(a, b | a <> b implies a.code <> b.code)",
        "context Shop inv: items->select(kind = 0).price->sum() >= 0",
        "context Shop inv: items.code->max() < 1000000",
        "context Item inv: Item.allInstances()->size() < 1000000",
        "context Item inv: shop.items->includes(self)",
        "context Shop def: total : Real = items.price->sum() inv: total >= 0",
    };
    return rules;
}

std::string addItem(const std::string& code) {
    return "i := new Item; i.code := " + code + "; i.kind := 0; i.price := 0.25; insert (shop, i) into Sells";
}

std::string stockShop(int size) {
    return "create shop : Shop; for n in Sequence{1.." + std::to_string(size) + "} do " + addItem("n") + " end";
}

} // namespace towtank::tests
