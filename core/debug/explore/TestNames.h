#pragma once

#include "core/runtime/Store.h"

#include <map>
#include <optional>
#include <set>

namespace towtank::debug {

/// One statement of a test being written. It may declare a variable with the value of `action`.
struct TestLine {
    std::string action;
    std::string type;
    std::string variable;
    /// What must hold after it, if anything.
    std::string oracle;
};

/// The variables by which a test knows the objects of a state, and values spelled with them.
class TestNames {
public:
    /// An object that has no variable yet gets one by a statement that is added to `lines`.
    TestNames(const runtime::Store& store, std::vector<TestLine>& lines)
        : store_(store), model_(*store.program().model), lines_(lines) {}

    /// Makes `line` declare a variable for the object.
    void declare(TestLine& line, const runtime::Value& object, const model::Type& type);
    [[nodiscard]] std::string freshName(std::string_view wish);
    /// Absent if no links lead to it from an object that has a variable.
    std::optional<std::string> reach(const runtime::Value& object);

    /// Absent if JAL cannot say it.
    [[nodiscard]] std::optional<std::string> inJal(const runtime::Value& value, const model::Type& type);
    /// OCL that is true when `expression` has this value, or as much of it as can be said.
    [[nodiscard]] std::string pin(const std::string& expression, const runtime::Value& value) const;
    /// Null if it has none.
    [[nodiscard]] const std::string* variableOf(const runtime::Value& object) const;

private:
    [[nodiscard]] std::optional<std::string> inOcl(const runtime::Value& value) const;
    void declareNeighbour(const runtime::Value& from, const model::Property& end, const runtime::Value& object);

    const runtime::Store& store_;
    const model::Model& model_;
    std::vector<TestLine>& lines_;
    std::map<runtime::ObjectId, std::string> variables_;
    std::set<std::string, std::less<>> taken_;
};

} // namespace towtank::debug
