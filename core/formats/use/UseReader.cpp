#include "core/formats/use/UseReader.h"

#include "core/formats/Messages.h"
#include "core/formats/use/UseModelBuilder.h"

namespace towtank::formats {
namespace {

const UseDeclaration* declarationNamed(const UseFile& file, std::string_view name) {
    const auto found =
        std::ranges::find(file.declarations, name, [](const UseDeclaration& declared) { return declared.name->text; });
    return found == file.declarations.end() ? nullptr : &*found;
}

} // namespace

const UseFile* UseReader::read(const std::filesystem::path& path, source::Range wantedAt) {
    const auto [id, isNew] = reading_.openText(path, wantedAt);
    if (!isNew) {
        const auto found = finished_.find(id);
        if (found == finished_.end() && id != source::FileId::None) {
            reading_.diagnostics.error(diag::ImportCycle, wantedAt, {path.filename().string()});
        }
        reading_.isBroken = reading_.isBroken || found == finished_.end();
        return found == finished_.end() ? nullptr : found->second;
    }
    const UseFile& file = files_.emplace_back(parseUseFile(reading_, id));
    reading_.model.name = reading_.model.name.empty() ? file.name : reading_.model.name;
    for (const UseImport& wanted : file.imports) {
        import(file, wanted, path.parent_path());
    }
    buildUseModel(reading_, file);
    return finished_[id] = &file;
}

void UseReader::import(const UseFile& importer, const UseImport& import, const std::filesystem::path& folder) {
    const UseFile* imported = read(folder / import.path, import.range);
    const std::size_t errorsBefore = reading_.diagnostics.errorCount();
    for (const language::Syntax* name : imported ? import.names : std::span<const language::Syntax* const>()) {
        const language::Syntax* qualifier = name->part(language::Qualifier);
        const UseDeclaration* own = qualifier ? nullptr : declarationNamed(importer, name->text);
        if (declarationNamed(*imported, name->text) == nullptr || (qualifier && qualifier->text != imported->name)) {
            reading_.diagnostics.error(diag::NotExported, name->range,
                                       {import.path, reading_.sources.text(name->range)});
        } else if (own != nullptr && own->kind) {
            reading_.diagnostics.error(diag::DefinedTwice, own->name->range, {"the type", name->text})
                .note(diag::DeclaredHere, name->range, {name->text});
        }
    }
    reading_.isBroken = reading_.isBroken || reading_.diagnostics.errorCount() > errorsBefore;
    for (const model::Classifier& classifier : reading_.model.classifiers()) {
        if (imported != nullptr && classifier.package == std::vector{imported->name}) {
            reading_.model.edit(classifier).isImported = true;
        }
    }
}

} // namespace towtank::formats
