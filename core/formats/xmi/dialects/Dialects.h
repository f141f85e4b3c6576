#pragma once

#include "core/formats/xmi/document/Document.h"

namespace towtank::formats::xmi {

// A dialect rewrites a file's elements into plain UML 2, so that there is one set of readers for all tools.
// Where UML 2 has no word, it sets one of these values:
//
//   keyword       the name of a stereotype or keyword; it may repeat
//   multiplicity  all of it as text, such as `1..3, 5`
//   typeName      a type that is only text
//   isNavigable   of an association end
//   number        of a message, as in a communication diagram
//
// The values that our own exports add are listed in docs/xmi.md.

/// Gives elements UML 2's names, and finds out which tool wrote them. It adds and removes nothing that is counted.
void translateVocabulary(Document& document);
/// Brings out what a tool keeps in its extensions, and moves elements to where UML 2 has them.
void translateStructure(Document& document);

// The dialects themselves.
void renameUml1(Document& document);
void restructureUml1(Document& document);
void markStereotypes(Document& document);
void mapEnterpriseArchitect(Document& document);
void mapVisualParadigm(Document& document);
void mapUmbrello(Document& document);
/// States, transitions, nodes and edges that lie outside their machine or activity.
void adoptStrays(Document& document);
/// Messages whose names start with their numbers, as in `1.2 [paid]: ship()`.
void orderNumberedMessages(Document& document);

/// UML 1 marks a composition, and keeps a qualifier, at the end where it is drawn; UML 2 at the other one.
void swapAdornments(Element& association);
/// The id or href of its type if that leads nowhere, and else nothing.
[[nodiscard]] std::string_view danglingTypeOf(const Element& typed);
void setTypeName(Element& typed, std::string_view name);
/// Where every operation has a return parameter, one without a type means that there is no result.
void dropUntypedResults(Document& document);

} // namespace towtank::formats::xmi
