#pragma once

#include <span>
#include <string>
#include <vector>

namespace towtank::debug {

/// Something that a user can pick from a menu: a command in SOIL, perhaps with blanks to fill in.
struct Offer {
    struct Blank {
        std::string name;
        std::string type;
        std::string suggestion;
        /// The literals of an enumeration or of Boolean, or the objects that would fit.
        std::vector<std::string> choices;
        /// What stands after it in the command.
        std::string after;
    };

    std::string label;
    std::string start;
    std::vector<Blank> blanks;

    /// An answer is OCL, except that a string needs no quotes. An empty one is null.
    [[nodiscard]] std::string command(std::span<const std::string> answers = {}) const;
};

/// What can be done to one object.
struct ObjectOffers {
    std::vector<Offer> assignments;
    std::vector<Offer> calls;
    std::vector<Offer> destruction;
};

} // namespace towtank::debug
