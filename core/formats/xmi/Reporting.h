#pragma once

#include "core/formats/xmi/ImportReport.h"
#include "core/model/Model.h"
#include "core/source/SourceSet.h"

namespace towtank::formats {

namespace xmi {

class Document;
struct Element;

/// Adds an element that a file defines to the facts.
void count(const Element& element, ModelFacts& facts);

/// What became of each of its elements, once the readers are done.
[[nodiscard]] ImportedFile reportOn(Document& document);

} // namespace xmi

/// Adds a file in USE's notation, of which the model takes everything.
void reportOnUseFile(const model::Model& model, const source::SourceSet& sources, source::FileId file,
                     ImportReport& report);

} // namespace towtank::formats
