#pragma once

#include "core/debug/explore/TestNames.h"
#include "core/runtime/Machine.h"

namespace towtank::debug {

/// Writes in JAL what commands do, as they do it: their own actions and calls, with the values that these get.
/// So any command can be saved, whatever OCL it computes them by.
class Transcriber : public runtime::Observer {
public:
    Transcriber(const runtime::Store& store, TestNames& names, std::vector<TestLine>& lines)
        : store_(store), program_(store.program()), names_(names), lines_(lines) {}

    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override;

    [[nodiscard]] bool hasCalled() const { return hasCalled_; }
    /// What JAL cannot name, if there was such a thing.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

private:
    using Values = std::span<const runtime::Value>;

    void call(const model::Operation& operation, Values arguments);
    void link(std::string_view verb, const model::Association& association, Values key);
    void destroy(const runtime::Value& object);
    void takeResult(const runtime::Value& result);
    [[nodiscard]] std::string spell(const runtime::Value& value, const model::Type& type);

    const runtime::Store& store_;
    const bytecode::Program& program_;
    TestNames& names_;
    std::vector<TestLine>& lines_;
    /// The last line's instruction and the type of its result, until that is there.
    const bytecode::Instruction* pending_ = nullptr;
    const model::Type* resultType_ = nullptr;
    std::string resultName_;
    bool hasCalled_ = false;
    std::string obstacle_;
};

} // namespace towtank::debug
