#include "core/bytecode/Program.h"

namespace towtank::bytecode {

Program::Program(const model::Model& completed) : model(&completed) {
    for (const model::Classifier& classifier : completed.classifiers()) {
        classifiers.push_back(&classifier);
    }
    for (const model::Property& property : completed.properties()) {
        properties.push_back(&property);
    }
    for (const model::Operation& operation : completed.operations()) {
        operations.push_back(&operation);
    }
}

FunctionId Program::reserve() {
    functionTable.push_back(&functions.emplace_back());
    return static_cast<FunctionId>(functions.size() - 1);
}

} // namespace towtank::bytecode
