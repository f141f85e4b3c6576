#include "core/formats/use/UseDraft.h"

#include "core/formats/JalFile.h"
#include "core/formats/Messages.h"
#include "core/formats/use/UseReader.h"

namespace towtank::formats {
namespace {

/// What Towtank accepts in a `.use` file, and USE itself does not. Empty if the node is no such thing.
std::string objectionOfUse(const language::Node& node, const model::Model& model) {
    if (node.is(bytecode::Op::Invoke) && !node.isDerivation) {
        const model::Operation& called = model.operations()[node.number];
        return called.body && called.body->language == model::Language::UseOcl
                   ? ""
                   : "a call to " + called.qualifiedName() + ", which has no body in OCL";
    }
    const bool isUpcast = node.is(bytecode::Op::Cast) && !model::conforms(node.tested, node.operands[0]->type);
    const bool isOrderedDifference =
        node.is(bytecode::Builtin::SymmetricDifference) && model::isOrdered(node.type->collection);
    return isUpcast                               ? "a cast to a type that is no subtype"
           : node.is(bytecode::Builtin::TypeName) ? "oclType"
           : isOrderedDifference                  ? "the symmetric difference of ordered sets"
                                                  : "";
}

void reportObjectionsOfUse(const language::Compilation& compiled, source::Diagnostics& found) {
    for (const bytecode::Function& function : compiled.program().functions) {
        const language::Unit* unit = function.role == bytecode::Role::Actions ? nullptr : compiled.unitOf(function);
        language::forEachNode(unit ? unit->body : nullptr, [&](const language::Node& node) {
            if (const std::string objection = objectionOfUse(node, *compiled.program().model); !objection.empty()) {
                found.error(diag::UseRefuses, node.range, {objection});
            }
        });
    }
}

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
        reportObjectionsOfUse(language::Compilation(sources, model, {}, found), found);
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
