#pragma once

#include "core/formats/xmi/ImportReport.h"
#include "core/language/Compilation.h"
#include "core/project/Files.h"

#include <map>

namespace towtank::project {

struct Request {
    /// Files and folders. With none, the project has an empty model.
    std::vector<std::filesystem::path> paths;
    /// The texts of files that are being edited, by absolute path. They are read instead of what is on disk.
    std::map<std::filesystem::path, std::string> unsavedTexts;
};

/// Files in, compiled program out: the one loader, for every caller. Once made it does not change, so threads share it.
class Project {
public:
    explicit Project(const Request& request);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    [[nodiscard]] const std::vector<ProjectFile>& files() const { return files_; }
    [[nodiscard]] const source::SourceSet& sources() const { return sources_; }
    [[nodiscard]] const source::Diagnostics& diagnostics() const { return diagnostics_; }
    [[nodiscard]] const std::vector<source::FileId>& scripts() const { return scripts_; }
    /// What became of each element of the model files.
    [[nodiscard]] const formats::ImportReport& importReport() const { return importReport_; }
    [[nodiscard]] const std::vector<language::TestSource>& tests() const { return tests_; }
    /// How OCL that is typed in for this project is read: as USE does, if the model is in its notation.
    [[nodiscard]] model::Language dialect() const { return dialect_; }

    /// False if a file or the class model could not be read. There is then no model, and nothing compiled.
    /// Errors in rules, bodies and tests leave it true.
    [[nodiscard]] bool isCompiled() const { return compilation_ != nullptr; }
    [[nodiscard]] const model::Model& model() const { return model_; }
    [[nodiscard]] const language::Compilation& compilation() const { return *compilation_; }
    [[nodiscard]] const bytecode::Program& program() const { return compilation_->program(); }

private:
    std::vector<ProjectFile> files_;
    source::SourceSet sources_;
    source::Diagnostics diagnostics_;
    model::Model model_;
    std::vector<source::FileId> scripts_;
    formats::ImportReport importReport_;
    std::vector<language::TestSource> tests_;
    model::Language dialect_ = model::Language::Ocl;
    std::unique_ptr<language::Compilation> compilation_;
};

} // namespace towtank::project
