#pragma once

#include "core/source/Range.h"

#include <string>
#include <vector>

namespace towtank::model {

/// `UseOcl` is OCL as the USE tool reads it; SOIL's expressions are read that way too.
enum class Language { Ocl, UseOcl, Jal, Soil, Other };

/// Behaviour or a rule, still as text. The model says where it is; `core/language` compiles it.
struct Code {
    source::Range range;
    Language language = Language::Ocl;
    /// What this text calls the operation's parameters or an invariant's context objects, if it names them itself.
    std::vector<std::string> names;
    /// What this text calls its context object, besides `self`.
    std::string selfName;
    /// For `Other`, why it cannot run, to follow the name of its owner: "is written in C++".
    std::string obstacle;
};

} // namespace towtank::model
