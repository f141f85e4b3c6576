#include "core/formats/xmi/XmiReader.h"

#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/Reporting.h"
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/formats/xmi/document/ModelFile.h"
#include "core/formats/xmi/document/Parser.h"
#include "core/formats/xmi/readers/Libraries.h"
#include "core/formats/xmi/readers/Readers.h"
#include "core/source/Spelling.h"

#include <QUrl>

namespace towtank::formats {
namespace {

namespace fs = std::filesystem;
using namespace xmi;

/// Where the file of an href may lie on this machine. Of a URL or an absolute path only the file's name counts, so
/// nothing is ever fetched.
fs::path localPathOf(std::string_view href, const fs::path& folder) {
    const std::string path =
        QUrl::fromPercentEncoding(QByteArray::fromStdString(std::string(href.substr(0, href.find('?'))))).toStdString();
    const bool isRelative = path.find(':') == std::string::npos && !path.starts_with('/');
    return (folder / (isRelative ? path : std::string(afterLast(path, "/\\:")))).lexically_normal();
}

/// Folders hold all kinds of XML, whose faults are none of our business.
bool meansToBeModel(const fs::path& path, std::string_view text) {
    return !source::equalIgnoringCase(path.extension().string(), ".xml") ||
           text.find("xmi.version") != std::string_view::npos || text.find("xmlns:xmi") != std::string_view::npos;
}

} // namespace

class XmiReader::Files {
public:
    Files(Reading& reading, ImportReport& report) : report_(report), import_{reading} {}

    bool read(const fs::path& path, bool isNamed) {
        Reading& reading = import_.reading;
        source::FileId file = source::FileId::None;
        try {
            open(path, file);
            return true;
        } catch (const Refusal& refusal) {
            file = file == source::FileId::None ? reading.sources.addFile(path.string(), {}) : file;
            if (isNamed ||
                (refusal.message.code != diag::NotUml.code && meansToBeModel(path, reading.sources.text(file)))) {
                reading.diagnostics.error(refusal.message, {file, refusal.offset, refusal.offset}).arguments =
                    refusal.arguments;
                reading.isBroken = true;
            }
            return false;
        }
    }

    void declare() {
        // Following one file's references may add more files.
        for (std::size_t next = 0; next < documents_.size();) {
            followReferences(*documents_[next++]);
        }
        for (const std::unique_ptr<Document>& document : documents_) {
            translateVocabulary(*document);
            for (const Element* element : document->isSibling ? std::vector<Element*>() : definedIn(document->root())) {
                count(*element, report_.facts);
            }
            translateStructure(*document);
            const std::vector<Element*> defined = definedIn(document->root());
            import_.elements.insert(import_.elements.end(), defined.begin(), defined.end());
        }
        declareClassifiers(import_);
        const auto later = [this](Phase phase, void (*step)(Import&)) {
            import_.reading.later(phase, [this, step] { step(import_); });
        };
        later(Phase::Members, readAssociations);
        later(Phase::Members, readMembers);
        later(Phase::Ends, relateEnds);
        for (const auto step : {readPropertyRules, readBehaviours, readMethods, readConstraints}) {
            later(Phase::Definitions, step);
        }
        later(Phase::Rules, readActivityMethods);
        later(Phase::Rules, readBodyConditions);
    }

    void report() {
        // For a large file, the report needs the room.
        import_.attributes = {};
        import_.operations = {};
        import_.elements = std::vector<Element*>();
        for (const std::unique_ptr<Document>& document : documents_) {
            document->forgetIds();
            report_.files.push_back(reportOn(*document));
        }
    }

    [[nodiscard]] bool isFromUse() const {
        return std::ranges::any_of(import_.allOf({"Model"}),
                                   [](const Element* model) { return model->value("dialect") == "USE"; });
    }

private:
    Document& open(const fs::path& path, source::FileId& file) {
        source::SourceSet& sources = import_.reading.sources;
        const std::string* edited = import_.reading.unsavedText(path);
        file = sources.addFile(path.string(), edited ? *edited : readModelFile(path));
        auto document = std::make_unique<Document>(file, sources.text(file));
        parse(*document);
        std::error_code ignored;
        byPath_[fs::weakly_canonical(path, ignored)] = document.get();
        return *documents_.emplace_back(std::move(document));
    }

    /// Null if it is not there, or is no model.
    Document* sibling(std::string_view href, const fs::path& folder) {
        std::error_code problem;
        const fs::path path = localPathOf(href, folder);
        if (!fs::is_regular_file(path, problem)) {
            // An Eclipse workspace URL may still name one of the project's files.
            const auto namesake = std::ranges::find_if(
                byPath_, [&path](const auto& known) { return known.first.filename() == path.filename(); });
            return namesake == byPath_.end() ? nullptr : namesake->second;
        }
        const auto [known, isNew] = byPath_.try_emplace(fs::weakly_canonical(path, problem), nullptr);
        if (isNew) {
            try {
                source::FileId file = source::FileId::None;
                open(path, file).isSibling = true;
            } catch (const Refusal&) {
                // What refers to it is reported as unresolved.
                return nullptr;
            }
        }
        return known->second;
    }

    void followReferences(Document& document) {
        const fs::path folder = fs::path(import_.reading.sources.path(document.file)).parent_path();
        const auto follow = [&](std::string_view address) {
            const std::string_view path = splitHref(afterLast(address, address.starts_with("uml:") ? " " : "")).first;
            if (!path.empty() && !document.siblings.contains(path) && !isStandardLibrary(path)) {
                document.siblings[path] = sibling(path, folder);
            }
        };
        for (const Element* element : definedIn(document.root())) {
            for (const Element* child : element->children) {
                if (!element->isAny({"Profile", "Stereotype", "ProfileApplication"})) {
                    follow(child->address);
                }
            }
            follow(element->value("type"));
            follow(element->value("general"));
        }
    }

    ImportReport& report_;
    Import import_;
    std::vector<std::unique_ptr<Document>> documents_;
    std::map<fs::path, Document*> byPath_;
};

XmiReader::XmiReader(Reading& reading, ImportReport& report) : files_(std::make_unique<Files>(reading, report)) {}
XmiReader::~XmiReader() = default;

bool XmiReader::read(const fs::path& path, bool isNamed) {
    return files_->read(path, isNamed);
}

void XmiReader::declare() {
    files_->declare();
}

void XmiReader::finish() {
    files_->report();
    files_.reset();
}

bool XmiReader::isFromUse() const {
    return files_->isFromUse();
}

} // namespace towtank::formats
