#pragma once

#include <string_view>

namespace towtank::formats::xmi {

/// The metaclass of an element that has no `xmi:type`: the one that UML declares for its feature. May be empty.
[[nodiscard]] std::string_view impliedKind(std::string_view feature);

/// Whether an element with this tag holds a tool's own data, rather than the model.
[[nodiscard]] bool isToolTag(std::string_view tag);

/// Whether it names a version of the UML metamodel, rather than a profile or something else.
[[nodiscard]] bool isUmlNamespace(std::string_view uri);

} // namespace towtank::formats::xmi
