#include "core/console/Completion.h"

#include "core/language/typing/OclTyper.h"
#include "core/language/typing/Signatures.h"
#include "core/source/Spelling.h"

#include <set>

namespace towtank::console {
namespace {

/// The type of the chain of names, such as `ada.employer.`, that `text` ends with; null if it is not known.
const model::Type* typeBeforeDot(const testing::Session& session, std::string_view text) {
    text.remove_suffix(1);
    const auto start = std::ranges::find_if(text.rbegin(), text.rend(), [](char c) {
                           return c >= 0 && std::isalnum(c) == 0 && c != '_';
                       }).base();
    const std::string_view name(start, text.end());
    const std::string_view before(text.begin(), start);
    if (!before.ends_with('.')) {
        return session.bindings().typeOf(name);
    }
    const model::Type* owner = typeBeforeDot(session, before);
    const model::Property* property = owner && owner->classifier ? owner->classifier->findProperty(name) : nullptr;
    return !property ? nullptr : property->type->isCollection() ? property->type->element : property->type;
}

} // namespace

std::vector<std::string> complete(const testing::Session& session, std::string_view before, std::string_view word) {
    const model::Model& model = *session.store().program().model;
    std::set<std::string> found;
    const auto offer = [&](std::string_view name) {
        if (!name.empty() && name.starts_with(word)) {
            found.emplace(name);
        }
    };
    const std::string_view line = source::trim(before);
    if (line.empty()) {
        std::ranges::for_each(std::array{"check", "help", "info", "open", "quit", "redo", "reset", "undo", "write"},
                              offer);
    } else if (line == "info") {
        std::ranges::for_each(std::array{"class", "model", "opstack", "state", "vars"}, offer);
    } else if (line.ends_with("->")) {
        std::ranges::for_each(language::iteratorNames(), offer);
        std::ranges::for_each(language::oclCollectionLibrary(), offer, &language::Signature::name);
    } else if (line.ends_with('.')) {
        const model::Type* type = typeBeforeDot(session, line);
        for (const model::Classifier& owner : model.classifiers()) {
            if (type == nullptr || model::conforms(type, &owner.type)) {
                std::ranges::for_each(owner.properties, offer, &model::Property::name);
                std::ranges::for_each(owner.operations, offer, &model::Operation::name);
            }
        }
        type ? (void)std::ranges::for_each(language::namesFor(language::oclValueLibrary(), type), offer)
             : offer("allInstances");
    } else {
        std::ranges::for_each(model.classifiers(), offer, &model::Classifier::name);
        std::ranges::for_each(model.associations(), offer, &model::Association::name);
        std::ranges::for_each(session.bindings().variables(), [&](const auto& variable) { offer(variable.first); });
        for (const runtime::Value& object : runtime::elementsOf(session.store()[runtime::Store::everyObject])) {
            offer(session.store().nameOf(object));
        }
    }
    return {found.begin(), found.end()};
}

} // namespace towtank::console
