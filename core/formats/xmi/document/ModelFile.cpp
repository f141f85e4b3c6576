#include "core/formats/xmi/document/ModelFile.h"

#include "core/formats/TextFile.h"
#include "core/formats/xmi/Messages.h"

#include <QFile>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <zip.h>

#include <memory>

namespace towtank::formats::xmi {
namespace {

constexpr std::int64_t largestFile = largestFileInMegabytes * 1'000'000;

/// The higher, the likelier that an archive's entry of this name is its model; 0 if it cannot be.
int rankOfEntry(std::string_view name) {
    if (name.ends_with("uml_model.model") || name.ends_with(".xmi") || name.ends_with(".mdxml")) {
        return 3;
    }
    if (name.ends_with("uml_model.shared_model")) {
        return 2;
    }
    return name.ends_with(".xml") || name.ends_with(".uml") ? 1 : 0;
}

zip_stat_t findModelEntry(zip_t* archive) {
    zip_stat_t best = {};
    int bestRank = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); ++i) {
        zip_stat_t entry = {};
        const int rank = zip_stat_index(archive, i, 0, &entry) == 0 ? rankOfEntry(entry.name) : 0;
        if (rank > bestRank) {
            best = entry;
            bestRank = rank;
        }
    }
    if (bestRank == 0) {
        throw Refusal{diag::BadArchive, {"there is no XMI in it"}};
    }
    return best;
}

std::string unpack(const std::filesystem::path& path) {
    int code = 0;
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.c_str(), ZIP_RDONLY, &code),
                                                                 &zip_discard);
    if (!archive) {
        throw Refusal{diag::BadArchive, {"it is cut short or damaged"}};
    }
    const zip_stat_t entry = findModelEntry(archive.get());
    if (entry.size > static_cast<zip_uint64_t>(largestFile)) {
        throw Refusal{diag::ArchiveTooLarge, {std::to_string(largestFileInMegabytes)}};
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), entry.index, 0),
                                                                  &zip_fclose);
    if (!file) {
        throw Refusal{diag::BadArchive, {zip_strerror(archive.get())}};
    }
    // Reading on past the end has the checksum tested, and shows up an entry that understates its size.
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw Refusal{diag::BadArchive, {"the model in it does not match its size or checksum"}};
    }
    return bytes;
}

std::string toUtf8(std::string bytes) {
    QByteArray encoding;
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<')) {
        encoding = QStringConverter::nameForEncoding(*marked);
    } else {
        constexpr std::size_t longestDeclaration = 256;
        QXmlStreamReader declaration(QByteArray::fromStdString(bytes.substr(0, longestDeclaration)));
        declaration.readNext();
        encoding = declaration.documentEncoding().toLatin1();
    }
    if (encoding.isEmpty() || encoding.toUpper() == "UTF-8") {
        bytes.erase(0, bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        return bytes;
    }
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid()) {
        throw Refusal{diag::BadXml, {"its encoding " + encoding.toStdString() + " is unknown"}};
    }
    return QString(decoder(QByteArrayView(bytes))).toStdString();
}

} // namespace

std::string readModelFile(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Refusal{diag::CannotRead, {path.string(), file.errorString().toStdString()}};
    }
    if (file.size() > largestFile) {
        throw Refusal{diag::FileTooLarge, {std::to_string(largestFileInMegabytes)}};
    }
    if (file.peek(2) == "PK") {
        return toUtf8(unpack(path));
    }
    std::string bytes(file.size(), '\0');
    bytes.resize(std::max<qint64>(file.read(bytes.data(), std::ssize(bytes)), 0));
    return toUtf8(std::move(bytes));
}

} // namespace towtank::formats::xmi
