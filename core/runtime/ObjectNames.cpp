#include "core/runtime/ObjectNames.h"

namespace towtank::runtime {

void ObjectNames::push(const model::Classifier& classifier, std::string_view wish) {
    if (classifier.id >= lastNumbers_.size()) {
        lastNumbers_.resize(classifier.id + 1);
    }
    const auto id = static_cast<ObjectId>(entries_.size());
    std::uint32_t& number = lastNumbers_[classifier.id];
    Entry& entry = entries_.emplace_back(Entry{std::string(wish), nobody, classifier.id, number});
    if (wish.empty()) {
        do {
            entry.name = classifier.name + std::to_string(++number);
        } while (!ids_.try_emplace(entry.name, id).second);
    } else if (const auto [place, isNew] = ids_.try_emplace(entry.name, id); !isNew) {
        entry.shadowed = std::exchange(place->second, id);
    }
}

void ObjectNames::pop() {
    const Entry& entry = entries_.back();
    if (entry.shadowed == nobody) {
        ids_.erase(entry.name);
    } else {
        ids_[entry.name] = entry.shadowed;
    }
    lastNumbers_[entry.classifier] = entry.numberBefore;
    entries_.pop_back();
}

std::optional<ObjectId> ObjectNames::find(std::string_view name) const {
    const auto found = ids_.find(absl::string_view(name.data(), name.size()));
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace towtank::runtime
