#pragma once

#include "core/language/syntax/Cursor.h"
#include "core/model/Code.h"

#include <functional>

namespace towtank::formats {

/// Passes over an OCL expression or a SOIL block that stands among declarations, and returns where it is.
///
/// One with a syntax error runs up to the first token at which `canResume`. It is reported when it is compiled, so it
/// costs only itself. So does anything unexpected after it: a token at which neither that nor `mayFollow` holds.
[[nodiscard]] model::Code skipCode(language::Cursor& in, model::Language language,
                                   const std::function<bool()>& canResume, const std::function<bool()>& mayFollow = {});

} // namespace towtank::formats
