#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::bytecode {
struct Function;
}
namespace towtank::model {
struct Operation;
}
namespace towtank::project {
class Project;
}

namespace towtank::diagram {

/// The operation's body in activity notation, with a node for each step that a debugger can stop at.
/// If the body is absent or has errors, there are no nodes, and the remark says so.
[[nodiscard]] Diagram controlFlowGraph(const project::Project& project, const model::Operation& operation);
/// The same for a compiled body or test.
[[nodiscard]] Diagram controlFlowGraph(const project::Project& project, const bytecode::Function& function);

} // namespace towtank::diagram
