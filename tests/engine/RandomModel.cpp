#include "tests/engine/RandomModel.h"

#include <fmt/core.h>

namespace towtank::tests {
namespace {

constexpr int keyKinds = 5;

/// The operands are drawn from left to right, whatever order the compiler evaluates arguments in.
std::string fill(std::string_view pattern, std::initializer_list<std::string> parts) {
    std::string text(pattern);
    for (const std::string& part : parts) {
        text.replace(text.find('%'), 1, part);
    }
    return text;
}

} // namespace

std::string RandomModel::classes() {
    const auto many = [this] { return oneOf({"*", "*", "0..3", "1..*", "2..4"}); };
    return fill(
        R"(model Random
enum Colour { red, green }
class Item
attributes
  n : Integer
  m : Integer init: 1
  r : Real
  s : String
  c : Colour
  friend : Item
  twice : Integer derive: self.n + self.m
operations
  load() : Integer = self.parts->collect(p | p.m)->sum()
end
class Special < Item
operations
  load() : Integer = self.m
end
% Holds between Item[0..1] role whole Item[%] role parts % end
association Knows between Item[%] role fans Item[%] role idols end
associationclass Job between Item[*] role staff Special[%] role employers end
)",
        {oneOf({"association", "composition", "aggregation"}), many(), oneOf({"", "ordered"}), many(), many(), many()});
}

std::string RandomModel::invariants(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        const bool isAboutPairs = below(6) == 0;
        variables_ = isAboutPairs ? std::vector<std::string>{"a", "b"} : std::vector<std::string>{"self"};
        text += fill("context %% inv i%: %\n", {isAboutPairs ? "a, b : " : "", oneOf({"Item", "Item", "Special"}),
                                                std::to_string(i), below(2) == 0 ? aboutItems(2) : condition(3)});
    }
    return text;
}

template <typename Body>
std::string RandomModel::lambda(int variables, Body body) {
    std::string names;
    for (int i = 0; i < variables; ++i) {
        names += (i == 0 ? "" : ", ") + variables_.emplace_back(fmt::format("v{}", variables_.size()));
    }
    const std::string text = names + " | " + body();
    variables_.resize(variables_.size() - variables);
    return text;
}

std::string RandomModel::item() {
    const std::string variable = below(2) == 0 ? variables_.back() : oneOf(variables_);
    return variable + oneOf({"", "", "", "", "", ".whole", ".friend"});
}

std::string RandomModel::items(int depth) {
    switch (depth > 0 ? below(9) : below(5)) {
    case 0:
    case 1:
        return "Item.allInstances()";
    case 2:
        return "Special.allInstances()";
    case 3:
    case 4:
        return fill("%.%", {oneOf(variables_), oneOf({"parts", "idols", "fans"})});
    case 5:
        return fill("%->excluding(%)", {items(depth - 1), item()});
    case 6:
        return fill("%->select(%)",
                    {items(0), lambda(1, [this] { return variables_.back() + " <> " + variables_.front(); })});
    default:
        return fill("%->%(%)",
                    {items(depth - 1), oneOf({"select", "reject"}), lambda(1, [&] { return condition(depth - 1); })});
    }
}

std::string RandomModel::key(const std::string& of, int kind) {
    switch (kind) {
    case 0:
    case 1:
        return of + oneOf({".n", ".n", ".m", ".twice", ".load()", ".whole.n", ".m.mod(2)", ".parts->size()"});
    case 2:
        return of + oneOf({".s", ".s.toUpperCase()"});
    default:
        return of + (kind == 3 ? ".c" : ".whole");
    }
}

std::string RandomModel::number(int depth) {
    switch (depth > 0 ? below(8) : below(3)) {
    case 0:
        return std::to_string(below(4));
    case 1:
    case 2:
        return key(item(), 0);
    case 3:
        return fill("(% % %)", {number(depth - 1), oneOf({"+", "-", "/"}), number(depth - 1)});
    case 4:
        return items(depth) + "->size()";
    case 5:
        return fill("%->collect(%)->%",
                    {items(depth - 1),
                     lambda(1, [this] { return below(3) == 0 ? variables_.back() + ".r" : key(variables_.back(), 0); }),
                     oneOf({"sum()", "sum()", "max()", "min()", "asSet()->size()"})});
    case 6:
        return fill("%.n->count(%)", {items(depth - 1), key(item(), 0)});
    default:
        return fill("%.%->sum()", {items(depth - 1), oneOf({"m", "r", "parts.m"})});
    }
}

std::string RandomModel::aboutItems(int depth) {
    const auto test = [&] { return condition(depth); };
    switch (below(7)) {
    case 0:
        return fill("%->isUnique(%)",
                    {items(depth), lambda(1, [this] { return key(variables_.back(), below(keyKinds)); })});
    case 1:
        return fill("%->%(%)", {items(0), oneOf({"forAll", "exists"}), lambda(2, test)});
    case 2:
        return fill("%->%", {items(depth + 1), oneOf({"isEmpty()", "notEmpty()", "size() = 1"})});
    case 3:
        return fill("%.s->%(%.s)", {items(depth), oneOf({"includes", "excludes"}), item()});
    case 4:
        return fill("(%->any(%) = %)", {items(0), lambda(1, test), item()});
    default:
        return fill("%->%(%)", {items(depth - 1), oneOf({"forAll", "exists", "one"}), lambda(1, test)});
    }
}

std::string RandomModel::condition(int depth) {
    switch (depth > 0 ? below(10) : below(4)) {
    case 0:
    case 1: {
        const int kind = below(keyKinds);
        return fill("(% % %)", {key(variables_.back(), kind), oneOf({"=", "<>"}), key(oneOf(variables_), kind)});
    }
    case 2:
        return fill("(% % %)", {item(), oneOf({"=", "<>"}), item()});
    case 3:
    case 4:
        return fill("(% % %)", {number(depth), oneOf({"<", ">=", "=", "<>"}), number(depth - 1)});
    case 5:
    case 6:
    case 7:
        return fill("(% % %)",
                    {condition(depth - 1), oneOf({"and", "or", "implies", "implies", "xor"}), condition(depth - 1)});
    case 8:
        return "(not " + condition(depth - 1) + ")";
    default:
        return "(" + aboutItems(depth - 1) + ")";
    }
}

std::string RandomModel::edit() {
    const auto object = [this] { return "o" + std::to_string(below(8)); };
    const auto association = [this] { return oneOf({"Holds", "Holds", "Knows", "Job"}); };
    switch (below(14)) {
    case 0:
    case 1:
    case 2:
        return fill("create % : %", {object(), oneOf({"Item", "Special"})});
    case 3:
        return "destroy " + object();
    case 4:
    case 5:
    case 6:
        return fill("insert (%, %) into %", {object(), object(), association()});
    case 7:
        return fill("for x in %.parts do delete (x.whole, x) from Holds end", {object()});
    case 8:
        return fill("%.s := %", {object(), oneOf({"'a'", "'A'", "'b'", "'\\u0061'", "null"})});
    case 9:
        return fill("%.%",
                    {object(), oneOf({"c := #red", "c := #green", "r := 0.1", "r := 2", "r := 1e-9", "r := -0.7"})});
    case 10:
        return fill("%.friend := %", {object(), object()});
    case 11:
        return "for x in Item.allInstances()->select(n.isUndefined()) do x.n := "
               "Item.allInstances().n->excluding(null)->size(); x.r := 0.3 end";
    default:
        return fill("%.% := %", {object(), oneOf({"n", "n", "m"}), oneOf({"0", "1", "2", "3", "-1", "3 - 1", "null"})});
    }
}

} // namespace towtank::tests
