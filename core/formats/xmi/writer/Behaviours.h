#pragma once

#include "core/formats/xmi/writer/Export.h"
#include "core/model/behaviour/Behaviours.h"

namespace towtank::formats::xmi {

/// State machines, interactions and activities, once the classifiers are there.
void writeBehaviours(Export& out);

void writeInteraction(Export& out, Node& node, const model::Interaction& interaction);

/// The id of a behaviour, by its place in its list. Empty without one.
[[nodiscard]] std::string idAt(std::string_view prefix, std::optional<std::size_t> index);
void putCondition(const Export& out, Node& holder, const model::Condition& condition);

} // namespace towtank::formats::xmi
