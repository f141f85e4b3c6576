#include "core/formats/use/UseDraft.h"

#include "core/formats/Messages.h"
#include "core/formats/use/UseReader.h"

namespace towtank::formats {
namespace {

source::Diagnostics errorsIn(const std::string& text) {
    const UnsavedTexts files = {{"/draft.use", text}};
    source::SourceSet sources;
    model::Model model;
    source::Diagnostics found;
    Reading reading(sources, model, found, files);
    UseReader reader(reading);
    reader.read(files.begin()->first);
    reading.finish();
    if (!reading.isBroken) {
        const language::Compilation compiled(sources, model, {}, found);
    }
    found.sortByPlace(sources);
    return found;
}

} // namespace

std::string UseDraft::finish(source::Diagnostics& diagnostics) {
    while (true) {
        std::string text;
        std::vector<std::size_t> ends;
        for (const Piece& piece : pieces_) {
            ends.push_back((text += piece.text).size());
        }
        bool hasChanged = false;
        const source::Diagnostics found = errorsIn(text);
        for (const source::Diagnostic& error : found.all()) {
            const auto index = std::ranges::upper_bound(ends, error.range.begin) - ends.begin();
            Piece& piece = pieces_[std::min<std::size_t>(index, pieces_.size() - 1)];
            if (error.severity == source::Severity::Error && !piece.what.empty() && !piece.text.empty()) {
                diagnostics.warning(diag::UseCannotHold, piece.origin,
                                    {piece.what, "it is left out, since " + error.text()});
                piece.text.clear();
                hasChanged = true;
            }
        }
        if (hasChanged) {
            continue;
        }
        for (const source::Diagnostic& error : found.all()) {
            if (error.severity == source::Severity::Error) {
                diagnostics.error(diag::UseCannotHold, {}, {"this model", error.text()});
            }
        }
        return text;
    }
}

} // namespace towtank::formats
