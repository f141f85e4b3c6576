#include "core/formats/Reading.h"

#include "core/formats/Messages.h"
#include "core/formats/Protocols.h"
#include "core/formats/TextFile.h"

namespace towtank::formats {

Reading::Opened Reading::openText(const std::filesystem::path& path, source::Range wantedAt) {
    std::error_code ignored;
    const auto [known, isNew] =
        opened_.try_emplace(std::filesystem::weakly_canonical(path, ignored), source::FileId::None);
    if (isNew) {
        const std::string* edited = unsavedText(path);
        known->second =
            edited ? sources.addFile(path.string(), *edited) : addTextFile(sources, path, diagnostics, wantedAt);
    }
    return {known->second, isNew && known->second != source::FileId::None};
}

const std::string* Reading::unsavedText(const std::filesystem::path& path) const {
    std::error_code ignored;
    const auto edited = unsaved_.find(std::filesystem::absolute(path, ignored).lexically_normal());
    return edited == unsaved_.end() ? nullptr : &edited->second;
}

void Reading::later(Phase phase, std::function<void()> work) {
    work_.at(static_cast<std::size_t>(phase)).push_back(std::move(work));
}

void Reading::run(Phase phase) {
    // A piece of work may add another.
    std::vector<std::function<void()>>& pending = work_.at(static_cast<std::size_t>(phase));
    while (!pending.empty() && !isBroken) {
        for (const std::function<void()>& work : std::exchange(pending, {})) {
            work();
        }
    }
}

void Reading::finish() {
    run(Phase::Members);
    run(Phase::Ends);
    if (!isBroken) {
        model.completeStructure(diagnostics);
    }
    run(Phase::Definitions);
    run(Phase::Rules);
    if (!isBroken) {
        enforceProtocols(*this);
        model.completeBehaviour(diagnostics);
    }
}

void Reading::setBody(const model::Operation& operation, model::Code code, source::Range nameRange) {
    // A body in a language that cannot run is there to be replaced.
    if (operation.body &&
        (operation.body->language != model::Language::Other || operation.body->obstacle == brokenCode({}).obstacle)) {
        diagnostics.error(diag::DefinedTwice, nameRange, {"the body of", operation.qualifiedName()})
            .note(diag::DeclaredHere, operation.body->range, {operation.qualifiedName()});
        code = brokenCode(operation.body->range);
    }
    model.edit(operation).body = std::move(code);
}

void Reading::addConstraint(model::Constraint constraint) {
    const void* owner = constraint.operation ? static_cast<const void*>(constraint.operation) : constraint.context;
    const auto [earlier, isNew] =
        constraintNames_.try_emplace({owner, constraint.kind, constraint.name}, constraint.range);
    if (!isNew && !constraint.name.empty()) {
        diagnostics.error(diag::DefinedTwice, constraint.range, {"the constraint", constraint.qualifiedName()})
            .note(diag::DeclaredHere, earlier->second, {constraint.name});
    }
    model.addConstraint(std::move(constraint));
}

model::Code brokenCode(source::Range range) {
    return {.range = range, .language = model::Language::Other, .obstacle = "does not compile"};
}

} // namespace towtank::formats
