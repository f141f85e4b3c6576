#pragma once

#include "core/formats/xmi/document/Document.h"

namespace towtank::formats::xmi {

inline constexpr std::size_t deepestNesting = 500;
inline constexpr std::size_t mostElements = 10'000'000;

/// Makes the elements of the document's text. Throws `Refusal` for bad XML, and for XML that is not UML.
void parse(Document& document);

} // namespace towtank::formats::xmi
