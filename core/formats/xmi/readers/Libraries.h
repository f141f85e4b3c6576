#pragma once

#include "core/formats/xmi/document/Element.h"
#include "core/model/Type.h"

namespace towtank::formats::xmi {

/// The basic type that tools mean by a name, such as `int`, `EString` or `varchar`; null if it is none.
/// `void` gives OclVoid.
[[nodiscard]] const model::Type* basicTypeNamed(std::string_view name);

/// The name of what a link leads to in a library that is not there, if the link gives it away; else empty.
[[nodiscard]] std::string_view nameInLibrary(const Link& link);

/// Whether an href's file is one that comes with tools, and whose types are known without it.
[[nodiscard]] bool isStandardLibrary(std::string_view path);

} // namespace towtank::formats::xmi
