#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace towtank::testing {

/// An object diagram, without its layout: a state, or the neighbourhood of some objects in a large one.
struct Snapshot {
    /// What happened to it during the event.
    enum class Change { None, Created, Changed, Destroyed };

    struct Slot {
        std::string name;
        std::string value;
        bool isDerived = false;
        bool isChanged = false;
    };

    struct Object {
        /// The same object has the same id throughout a run.
        std::uint32_t id = 0;
        std::string name;
        std::string className;
        std::vector<Slot> attributes;
        Change change = Change::None;
        bool isOffending = false;
        /// Stands for an object that a missing link should lead to. It has a class, but no name or id.
        bool isGhost = false;
        /// How many of its links lead to objects that are not shown.
        std::size_t hiddenLinks = 0;
    };

    struct Link {
        /// Empty if the association has no name.
        std::string association;
        /// Indexes into `objects`, with the role at each.
        std::size_t from = 0;
        std::size_t to = 0;
        std::string fromRole;
        std::string toRole;
        /// `from` is the whole.
        bool isComposite = false;
        bool isShared = false;
        Change change = Change::None;
        bool isOffending = false;
        /// The class diagram demands it, and it is not there. `to` is a ghost.
        bool isMissing = false;
    };

    std::vector<Object> objects;
    std::vector<Link> links;
    /// How many objects of the state are not shown.
    std::size_t omitted = 0;
};

} // namespace towtank::testing
