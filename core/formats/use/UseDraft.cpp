#include "core/formats/use/UseDraft.h"

#include "core/formats/JalFile.h"
#include "core/formats/Messages.h"
#include "core/formats/use/UseReader.h"

namespace towtank::formats {
namespace {

/// The ids of the two files are their indexes.
std::vector<source::Diagnostic> errorsIn(const std::array<std::string, 2>& texts) {
    const UnsavedTexts files = {{"/draft.use", texts[UseDraft::Use]}};
    source::SourceSet sources;
    model::Model model;
    source::Diagnostics found;
    Reading reading(sources, model, found, files);
    UseReader reader(reading);
    reader.read(files.begin()->first);
    readJalFile(reading, sources.addFile({}, texts[UseDraft::Jal]));
    reading.finish();
    if (!reading.isBroken) {
        const language::Compilation compiled(sources, model, {}, found);
    }
    std::vector<source::Diagnostic> errors;
    for (source::Diagnostic error : found.all()) {
        error.range = sources.inHost(error.range);
        if (error.severity == source::Severity::Error) {
            errors.push_back(std::move(error));
        }
    }
    return errors;
}

} // namespace

std::array<std::string, 2> UseDraft::finish(source::Diagnostics& diagnostics) {
    while (true) {
        std::array<std::string, 2> texts;
        std::array<std::vector<std::size_t>, 2> ends;
        for (const File file : {Use, Jal}) {
            for (const Piece& piece : pieces_.at(file)) {
                ends.at(file).push_back((texts.at(file) += piece.text).size());
            }
        }
        bool hasChanged = false;
        const std::vector<source::Diagnostic> errors = errorsIn(texts);
        for (const source::Diagnostic& error : errors) {
            const File file = error.range.file == source::FileId{Jal} ? Jal : Use;
            const auto index = std::ranges::upper_bound(ends.at(file), error.range.begin) - ends.at(file).begin();
            Piece& piece = pieces_.at(file)[std::min<std::size_t>(index, pieces_.at(file).size() - 1)];
            if (!piece.what.empty() && !piece.text.empty()) {
                diagnostics.warning(diag::UseCannotHold, piece.origin,
                                    {piece.what, "it is left out, since " + error.text()});
                piece.text.clear();
                hasChanged = true;
            }
        }
        if (!hasChanged) {
            for (const source::Diagnostic& error : errors) {
                diagnostics.error(diag::UseCannotHold, {}, {"this model", error.text()});
            }
            return texts;
        }
    }
}

} // namespace towtank::formats
