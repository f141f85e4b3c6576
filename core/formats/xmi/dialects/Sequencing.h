#pragma once

#include "core/formats/xmi/document/Document.h"

#include <span>

namespace towtank::formats::xmi {

// For tools that say in their own way in which order messages happen.

/// Appends the two occurrences of a message to its interaction. A lifeline is null for a lost or found message.
void connect(Element& message, Element* sender, Element* receiver);

/// How far down the diagram messages and fragments lie.
using Heights = absl::flat_hash_map<const Element*, double>;

/// The part of the diagram's height that an operand takes up.
struct Band {
    Element* operand = nullptr;
    double top = 0;
    double bottom = 0;
};

/// Moves each outermost fragment that lies within a band into the operand of the narrowest one.
void nestByHeight(Element& interaction, const Heights& heights, std::span<const Band> bands);

/// Sorts the fragments, at every depth. One without a height stays behind the one that it follows.
void sortByHeight(Element& interaction, const Heights& heights);

/// Sorts by the messages' `number`, if each has one.
void sortByNumber(Element& interaction);

/// Its two ends, or as many as it has.
[[nodiscard]] std::vector<Element*> occurrencesOf(const Element& message);

} // namespace towtank::formats::xmi
