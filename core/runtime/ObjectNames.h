#pragma once

#include "core/model/Classifier.h"
#include "core/runtime/Value.h"

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <string>
#include <vector>

namespace towtank::runtime {

/// The names of a store's objects, by id and the other way round.
class ObjectNames {
public:
    /// Names the next object. Without a wish, objects are numbered by class, as in `Product1`.
    void push(const model::Classifier& classifier, std::string_view wish);
    /// Takes back the last `push`, numbering included.
    void pop();

    [[nodiscard]] const std::string& of(ObjectId object) const { return entries_[object].name; }
    /// The newest object of that name, alive or not.
    [[nodiscard]] std::optional<ObjectId> find(std::string_view name) const;

private:
    static constexpr ObjectId nobody = UINT32_MAX;

    struct Entry {
        std::string name;
        ObjectId shadowed = nobody;
        std::uint32_t classifier = 0;
        std::uint32_t numberBefore = 0;
    };

    std::vector<Entry> entries_;
    absl::flat_hash_map<std::string, ObjectId> ids_;
    std::vector<std::uint32_t> lastNumbers_;
};

} // namespace towtank::runtime
