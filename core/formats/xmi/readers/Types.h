#pragma once

#include "core/formats/xmi/readers/Import.h"

namespace towtank::formats::xmi {

/// The basic type that a classifier of the file only gives a name to, or null.
[[nodiscard]] const model::Type* basicTypeOf(const Element& classifier);

/// Whether it is a data type that may only spell a type, as `Set(Order)` or `List<Order>` does.
[[nodiscard]] bool spellsType(const Element& classifier);

/// The type of each value of a property, a parameter or a pin. OclAny if it has none, and the error type, after a
/// report, if it cannot be found.
[[nodiscard]] const model::Type* valueTypeOf(Import& import, const Element& typed);

[[nodiscard]] model::Multiplicity multiplicityOf(Import& import, const Element& typed);

/// As `valueTypeOf`, but a collection if the multiplicity allows several values.
[[nodiscard]] const model::Type* typeOf(Import& import, const Element& typed, const model::Multiplicity& multiplicity);

[[nodiscard]] model::Parameter readParameter(Import& import, const Element& parameter);

[[nodiscard]] bool isResult(const Element& parameter);
/// A result, or an `out` parameter.
[[nodiscard]] bool isOutput(const Element& parameter);

/// The names of the packages around it, outermost first.
[[nodiscard]] std::vector<std::string> packageOf(const Element& element);

} // namespace towtank::formats::xmi
