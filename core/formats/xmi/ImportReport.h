#pragma once

#include "core/source/Range.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace towtank::formats {

/// What became of an element of a model file.
enum class ImportStatus { Read, Ignored, Unresolved };

/// `read`, `ignored` or `unresolved`
[[nodiscard]] std::string_view nameOf(ImportStatus status);

struct ImportedElement {
    /// With its owner's, as in `Parcel::price`. It may be empty.
    std::string name;
    int line = 0;
    source::Range range;
};

/// The elements of one file and one kind that met the same fate for the same reason, in the file's order.
struct ImportGroup {
    ImportStatus status = ImportStatus::Read;
    /// UML's name for it, such as `UseCase`.
    std::string kind;
    /// Empty for what was read.
    std::string reason;
    std::vector<ImportedElement> elements;
};

struct ImportedFile {
    source::FileId file = source::FileId::None;
    /// The tool that wrote it, as far as the file says.
    std::string tool;
    /// Read only because another file refers to it.
    bool isSibling = false;
    /// By status, then by kind. What lies inside an ignored element is not listed again.
    std::vector<ImportGroup> groups;
};

/// What the project's own model files define, whether or not it can be run.
struct ModelFacts {
    std::set<std::string> classes;
    std::size_t associations = 0;
    std::size_t generalizations = 0;
    std::size_t operations = 0;
    std::size_t stateMachines = 0;
    std::size_t states = 0;
    std::size_t transitions = 0;
    std::size_t interactions = 0;
    std::size_t lifelines = 0;
    std::size_t messages = 0;
    std::size_t combinedFragments = 0;
    std::set<std::string> fragmentOperators;
    std::size_t activities = 0;
};

struct ImportReport {
    std::vector<ImportedFile> files;
    ModelFacts facts;

    /// Of elements, over all files.
    [[nodiscard]] std::size_t count(ImportStatus status) const;
};

} // namespace towtank::formats
