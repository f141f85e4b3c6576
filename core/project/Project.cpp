#include "core/project/Project.h"

#include "core/formats/JalFile.h"
#include "core/formats/OclFile.h"
#include "core/formats/use/UseReader.h"
#include "core/formats/xmi/Reporting.h"
#include "core/formats/xmi/XmiReader.h"
#include "core/project/Messages.h"
#include "core/source/Spelling.h"

namespace towtank::project {
namespace {

using model::Classifier;

/// Within one file a name may repeat, as it does in real exports. The outermost package is the model's own name.
bool isSameClass(const Classifier& one, const Classifier& other) {
    const auto inner = [](const Classifier& classifier) {
        return std::span(classifier.package).subspan(classifier.package.empty() ? 0 : 1);
    };
    return one.range.file != other.range.file && !one.isImported && !other.isImported &&
           one.kind == model::ClassifierKind::Class && other.kind == one.kind &&
           std::ranges::equal(inner(one), inner(other));
}

void reportRepeatedClasses(formats::Reading& reading) {
    for (const Classifier& classifier : reading.model.classifiers()) {
        for (const Classifier* earlier : reading.model.classifiersNamed(classifier.name)) {
            if (earlier->id < classifier.id && !classifier.name.empty() && isSameClass(*earlier, classifier)) {
                reading.diagnostics.error(diag::DefinedTwice, classifier.range, {"the class", classifier.name})
                    .note(diag::DeclaredHere, earlier->range, {classifier.name});
                // Probably a second copy of the whole model, so one report says it all.
                reading.isBroken = true;
                return;
            }
        }
    }
}

void reportRepeatedTests(formats::Reading& reading) {
    std::unordered_map<std::string_view, source::Range> places;
    for (const language::TestSource& test : reading.tests) {
        if (const auto [earlier, isNew] = places.try_emplace(test.name, test.nameRange); !isNew) {
            reading.diagnostics.error(diag::DefinedTwice, test.nameRange, {"the test", test.name})
                .note(diag::DeclaredHere, earlier->second, {test.name});
        }
    }
}

} // namespace

Project::Project(const Request& request) {
    files_ = findFiles(request.paths, diagnostics_);
    formats::Reading reading(sources_, model_, diagnostics_, request.unsavedTexts);
    reading.isBroken = diagnostics_.hasErrors();
    formats::UseReader useReader(reading);
    formats::XmiReader xmiReader(reading, importReport_);
    bool hasModel = false;
    for (const ProjectFile& file : files_) {
        if (file.kind == FileKind::Use) {
            useReader.read(file.path);
            hasModel = true;
            dialect_ = model::Language::UseOcl;
        } else if (file.kind == FileKind::Xmi) {
            hasModel = xmiReader.read(file.path, file.isNamed) || hasModel;
        } else if (const source::FileId id = reading.openText(file.path).file; id == source::FileId::None) {
            reading.isBroken = true;
        } else if (file.kind == FileKind::Script) {
            scripts_.push_back(id);
        } else {
            (file.kind == FileKind::Ocl ? formats::readOclFile : formats::readJalFile)(reading, id);
        }
    }
    if (!hasModel && !request.paths.empty() && !reading.isBroken) {
        diagnostics_.error(diag::NoModel, {}, {source::join(request.paths, ", ", [](const auto& path) {
                               return "'" + path.string() + "'";
                           })});
        reading.isBroken = true;
    }
    xmiReader.declare();
    dialect_ = xmiReader.isFromUse() ? model::Language::UseOcl : dialect_;
    reportRepeatedClasses(reading);
    reportRepeatedTests(reading);
    reading.finish();
    xmiReader.finish();
    for (const source::FileId file : reading.isBroken ? std::vector<source::FileId>() : sources_.files()) {
        if (kindOf(sources_.path(file)) == FileKind::Use) {
            formats::reportOnUseFile(model_, sources_, file, importReport_);
        }
    }
    if (!reading.isBroken) {
        compilation_ = std::make_unique<language::Compilation>(sources_, model_, reading.tests, diagnostics_);
    }
    tests_ = std::move(reading.tests);
    diagnostics_.sortByPlace(sources_);
}

} // namespace towtank::project
