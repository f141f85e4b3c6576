#include "core/debug/explore/Transcriber.h"

#include "core/debug/explore/Spelling.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace towtank::debug {

using bytecode::Op;
using runtime::Tag;
using runtime::Value;

bool Transcriber::before(const runtime::Machine& machine, const bytecode::Instruction& instruction) {
    if (machine.frames().size() > 1) {
        return false;
    }
    const Values registers = machine.registersOf(machine.frames().back());
    if (const bytecode::Instruction* done = std::exchange(pending_, nullptr); done && resultType_) {
        takeResult(registers[done->a]);
    }
    resultType_ = nullptr;
    pending_ = &instruction;
    switch (instruction.op) {
    case Op::Create:
        lines_.push_back({jalCreation(*program_.model, *program_.classifiers[instruction.c])});
        resultType_ = &program_.classifiers[instruction.c]->type;
        break;
    case Op::Set: {
        const model::Property& property = *program_.properties[instruction.c];
        const std::string owner = property.isStatic ? jalType(*program_.model, property.owner->type)
                                                    : spell(registers[instruction.a], property.owner->type);
        const std::string value = spell(registers[instruction.b], *property.type);
        lines_.push_back({fmt::format("{}.{} = {}", owner, jalName(property.name), value)});
        break;
    }
    case Op::Link: {
        const model::Association& association = program_.model->associations()[instruction.c];
        link("create", association, registers.subspan(instruction.b, instruction.count - 1U));
        const model::Classifier* made = association.linkClass;
        resultType_ = made && made->kind != model::ClassifierKind::Link ? &made->type : nullptr;
        break;
    }
    case Op::Unlink:
        link("delete", program_.model->associations()[instruction.c],
             registers.subspan(instruction.b, instruction.count));
        break;
    case Op::Destroy:
        destroy(registers[instruction.a]);
        break;
    case Op::Invoke:
        call(*program_.operations[instruction.c], registers.subspan(instruction.b, instruction.count));
        break;
    case Op::Call:
        if (const model::Operation* operation = program_.function(bytecode::FunctionId{instruction.c}).operation) {
            call(*operation, registers.subspan(instruction.b, instruction.count));
        }
        break;
    default:
        break;
    }
    return false;
}

void Transcriber::call(const model::Operation& operation, Values arguments) {
    if (operation.derives != nullptr || operation.isConstructor ||
        (!operation.isStatic && !(arguments[0].is(Tag::Object) && store_.isAlive(arguments[0])))) {
        return;
    }
    const std::string target = operation.isStatic ? jalType(*program_.model, operation.owner->type)
                                                  : spell(arguments[0], operation.owner->type);
    std::vector<std::string> given;
    given.reserve(operation.parameters.size());
    for (const model::Parameter& parameter : operation.parameters) {
        given.push_back(spell(arguments[1 + given.size()], *parameter.type));
    }
    lines_.push_back({fmt::format("{}.{}({})", target, jalName(operation.name), source::join(given, ", "))});
    resultType_ = operation.result;
    resultName_ = operation.name;
    hasCalled_ = true;
}

void Transcriber::link(std::string_view verb, const model::Association& association, Values key) {
    std::vector<std::string> given;
    given.reserve(key.size());
    for (const model::AssociationEnd& end : association.ends) {
        given.push_back(spell(key[given.size()], end.type->type));
    }
    for (const model::AssociationEnd& end : association.ends) {
        for (const model::Parameter& qualifier : end.qualifiers) {
            given.push_back(spell(key[given.size()], *qualifier.type));
        }
    }
    lines_.push_back(
        {fmt::format("_{}_link_{}({})", verb, plainName(association.displayName()), source::join(given, ", "))});
}

/// In JAL a whole takes its parts with it, and in SOIL it does not, so it lets go of them first.
void Transcriber::destroy(const Value& object) {
    if (!object.is(Tag::Object) || !store_.isAlive(object)) {
        return;
    }
    if (const model::Association* association = store_.classOf(object).association) {
        std::vector<Value> key;
        key.reserve(association->ends.size());
        for (const model::AssociationEnd& end : association->ends) {
            key.push_back(store_[store_.cellOf(object, *end.fromLink)]);
        }
        for (const model::AssociationEnd& end : association->ends) {
            for (const model::Property* qualifier : end.qualifierValues) {
                key.push_back(store_[store_.cellOf(object, *qualifier)]);
            }
        }
        return link("delete", *association, key);
    }
    for (const model::Property* end : store_.classOf(object).layout) {
        if (!end->joinsTwoEnds() || end->end->aggregation != model::Aggregation::Composite) {
            continue;
        }
        for (const Value& part : runtime::elementsOf(store_[store_.cellOf(object, *end)])) {
            link("delete", *end->association,
                 end->origin < end->end ? std::array{object, part} : std::array{part, object});
        }
    }
    const std::string doomed = spell(object, store_.classOf(object).type);
    lines_.push_back({fmt::format("_delete_object({})", doomed)});
}

void Transcriber::takeResult(const Value& result) {
    TestLine& line = lines_.back();
    if (result.is(Tag::Object) && names_.variableOf(result) == nullptr) {
        names_.declare(line, result, *resultType_);
    } else if (!jalType(*program_.model, *resultType_).empty() && !result.is(Tag::Invalid)) {
        line.type = jalType(*program_.model, *resultType_);
        line.variable = names_.freshName(resultName_ + "Result");
        line.oracle = names_.pin(line.variable, result);
    }
}

std::string Transcriber::spell(const Value& value, const model::Type& type) {
    const std::optional<std::string> spelled = names_.inJal(value, type);
    if (!spelled && obstacle_.empty()) {
        obstacle_ = runtime::toBriefLiteral(value, store_);
    }
    return spelled.value_or("null");
}

} // namespace towtank::debug
