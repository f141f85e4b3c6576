#pragma once

#include "core/bytecode/Program.h"
#include "core/language/Tree.h"

namespace towtank::language {

/// Turns a typed tree into bytecode. The program must have reserved the functions that it calls.
///
/// Variables keep their registers; values in between use a stack of registers above them.
class Lowering {
public:
    explicit Lowering(const bytecode::Program& program) : program_(program) {}

    /// Replaces the function's code. It returns the value of `body`, if it has one.
    /// With `probes`, each subexpression is bracketed by `Op::Probe` and appended there.
    void lower(std::span<const Variable> variables, const Node* body, bytecode::Function& function,
               std::vector<const Node*>* probes = nullptr);

private:
    using Register = bytecode::Register;
    using Op = bytecode::Op;
    /// An instruction whose jump is yet to be aimed.
    using Jump = std::size_t;

    /// Registers taken while it lives are free again afterwards.
    class Scratch {
    public:
        explicit Scratch(Lowering& lowering) : lowering_(lowering), top_(lowering.top_) {}
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;
        ~Scratch() { lowering_.top_ = top_; }

    private:
        Lowering& lowering_;
        Register top_;
    };

    Register take();
    bytecode::Instruction& put(const Node& node, Op op, std::uint32_t a = 0, std::uint32_t b = 0, std::uint32_t c = 0);
    Jump jump(const Node& node, Op op, Register a = 0, Register b = 0);
    void land(Jump jump);
    [[nodiscard]] std::uint32_t here() const { return static_cast<std::uint32_t>(function_->code.size()); }
    std::uint32_t operandC(const Node& node);

    /// Leaves the value in `target`, which the node itself does not read.
    void into(const Node& node, Register target);
    void compute(const Node& node, Register target);
    /// Some register that holds the value: a variable's own, or a new one.
    Register valueOf(const Node& node, bool mustCopy = false);
    void perform(const Node& node);

    void constant(const Node& node, Register target);
    void binary(const Node& node, Register target);
    void logic(const Node& node, Register target);
    void apply(const Node& node, Register target);
    void initialize(const Node& node, Register target);
    void conditional(const Node& node, Register target);
    void collection(const Node& node, Register target);
    void indexed(const Node& node, Register target);
    void assign(Register variable, const Node& value);
    void set(const Node& node, Register target);
    void block(const Node& node, Register target);
    void statement(const Node& node);
    void loop(const Node& node);
    void reject(const Node& node);

    void iterator(const Node& node, Register target);
    void step(const Node& node, Register target, std::uint32_t next, std::vector<Jump>& exits);
    void closure(const Node& node, Register target);

    const bytecode::Program& program_;
    bytecode::Function* function_ = nullptr;
    std::vector<const Node*>* probes_ = nullptr;
    Register top_ = 0;
    /// The exits that wait for their blocks to end, each with its label.
    std::vector<std::pair<std::uint32_t, Jump>> exits_;
    /// The reads that may take their variable's value away, since it is about to be replaced.
    std::vector<const Node*> lastReads_;
    bool startsStatement_ = false;
};

} // namespace towtank::language
