#include "core/console/Info.h"

#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::console {
namespace {

using model::Classifier;

std::string describe(const Classifier& classifier) {
    const std::string generals =
        source::join(classifier.generals, ", ", [](const Classifier* general) { return general->name; });
    std::string text = fmt::format("{}{}{}\n", classifier.isAbstract ? "abstract " : "", classifier.name,
                                   generals.empty() ? "" : " < " + generals);
    text += classifier.literals.empty() ? "" : fmt::format("  {}\n", source::join(classifier.literals, ", "));
    for (const model::Property* property : classifier.properties) {
        const std::string through = property->end ? fmt::format(" [{}], through {}", property->end->multiplicity.text(),
                                                                property->association->displayName())
                                                  : "";
        text +=
            property->name.empty() ? "" : fmt::format("  {} : {}{}\n", property->name, property->type->name(), through);
    }
    for (const model::Operation* operation : classifier.operations) {
        text += operation->derives ? "" : fmt::format("  {}\n", operation->signature());
    }
    return text;
}

std::string describeModel(const project::Project& project) {
    std::string text = "model " + project.model().name + "\n";
    for (const Classifier& classifier : project.model().classifiers()) {
        text += classifier.kind == model::ClassifierKind::Link ? "" : describe(classifier);
    }
    for (const model::Constraint& constraint : project.model().constraints()) {
        text += constraint.machine ? ""
                                   : fmt::format("{}: {}\n", constraint.qualifiedName(),
                                                 project.sources().excerpt(constraint.code.range));
    }
    return text;
}

std::string describeState(const project::Project& project, runtime::World& world) {
    std::string text;
    for (const Classifier& classifier : project.model().classifiers()) {
        if (classifier.kind == model::ClassifierKind::Class) {
            const runtime::Value all = runtime::Reader(world.store).extent(classifier);
            text += fmt::format("{}: {}  {}\n", classifier.name, all.items().size(),
                                runtime::toBriefLiteral(all, world.store));
        }
    }
    for (const model::Association& association : project.model().associations()) {
        text += fmt::format("{}: {}\n", association.displayName(), testing::countLinks(world, association));
    }
    return text;
}

} // namespace

std::string info(const project::Project& project, testing::Session& session, std::string_view topic) {
    if (topic == "model" || topic == "state") {
        return topic == "model" ? describeModel(project) : describeState(project, session.world());
    }
    if (topic == "vars") {
        return source::join(session.bindings().variables(), "", [&session](const auto& variable) {
            return fmt::format("{} : {} = {}\n", variable.first, variable.second.type->name(),
                               runtime::toBriefLiteral(variable.second.value, session.world().store));
        });
    }
    if (topic == "opstack") {
        return source::join(session.openOperations(), "", [](const model::Operation* open) {
            return open->owner->name + "::" + open->signature() + "\n";
        });
    }
    if (topic.starts_with("class ")) {
        const std::string_view name = source::trim(topic.substr(topic.find(' ')));
        const std::span<const Classifier* const> named = project.model().classifiersNamed(name);
        return named.empty() ? fmt::format("there is no class named '{}'\n", name)
                             : source::join(named, "", [](const Classifier* one) { return describe(*one); });
    }
    return "info needs a topic: model, class NAME, state, vars or opstack\n";
}

} // namespace towtank::console
