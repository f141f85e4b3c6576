#pragma once

#include "core/language/Compilation.h"
#include "core/language/syntax/Cursor.h"
#include "core/model/Model.h"

#include <array>
#include <filesystem>
#include <functional>
#include <map>

namespace towtank::formats {

/// Files may refer to each other in any order, so a reader declares its classifiers at once and leaves the rest of its
/// work for these phases. Each is finished for all files before the next begins.
enum class Phase {
    /// Generalisations, attributes, operations and associations.
    Members,
    /// What refers to association ends.
    Ends,
    /// From here on inheritance and navigation are known. OCL's `def`.
    Definitions,
    /// Constraints and bodies.
    Rules,
};

/// The texts of files that are being edited, by absolute path. They are read instead of what is on disk.
using UnsavedTexts = std::map<std::filesystem::path, std::string>;

/// What the readers of one project share.
class Reading {
public:
    Reading(source::SourceSet& sourceSet, model::Model& target, source::Diagnostics& reports,
            const UnsavedTexts& unsaved)
        : sources(sourceSet), model(target), diagnostics(reports), unsaved_(unsaved) {}

    source::SourceSet& sources;
    model::Model& model;
    source::Diagnostics& diagnostics;
    /// For syntax that waits for a later phase.
    language::Arena arena;
    std::vector<language::TestSource> tests;
    /// The class model cannot be trusted. Nothing is then compiled, since all that would follow is more errors.
    bool isBroken = false;

    struct Opened {
        source::FileId file = source::FileId::None;
        /// False if it had been opened before, under any path, or cannot be read.
        bool isNew = false;
    };
    /// `wantedAt` is where to report that it cannot be read.
    Opened openText(const std::filesystem::path& path, source::Range wantedAt = {});
    /// Null unless the file is being edited.
    [[nodiscard]] const std::string* unsavedText(const std::filesystem::path& path) const;

    void later(Phase phase, std::function<void()> work);
    /// Runs the phases and completes the model, unless it turns out to be broken.
    void finish();

    /// Reports a second body, and keeps either from running.
    void setBody(const model::Operation& operation, model::Code code, source::Range nameRange);
    /// Reports a name that its class or operation has given another constraint of the kind.
    void addConstraint(model::Constraint constraint);

private:
    void run(Phase phase);

    const UnsavedTexts& unsaved_;
    std::map<std::filesystem::path, source::FileId> opened_;
    std::array<std::vector<std::function<void()>>, 4> work_;
    std::map<std::tuple<const void*, model::ConstraintKind, std::string>, source::Range> constraintNames_;
};

/// Stands for a rule or a body whose heading has been reported.
[[nodiscard]] model::Code brokenCode(source::Range range);

} // namespace towtank::formats
