#pragma once

#include "core/source/Diagnostics.h"

#include <filesystem>

namespace towtank::formats::xmi {

/// Thrown when a file cannot be read as a model.
struct Refusal {
    source::Message message;
    std::vector<std::string> arguments;
    /// In the file's text, if it got that far.
    std::uint32_t offset = 0;
};

/// The XML of a model file as UTF-8, unpacked if the file is a zip archive. Throws `Refusal`.
[[nodiscard]] std::string readModelFile(const std::filesystem::path& path);

} // namespace towtank::formats::xmi
