#include "core/formats/TextFile.h"

#include "core/formats/Messages.h"

#include <QFile>
#include <QStringEncoder>
#include <QTextStream>

namespace towtank::formats {

source::FileId addTextFile(source::SourceSet& sources, const std::filesystem::path& path,
                           source::Diagnostics& diagnostics, source::Range wantedAt) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        diagnostics.error(diag::CannotRead, wantedAt, {path.string(), file.errorString().toStdString()});
        return source::FileId::None;
    }
    if (file.size() > largestFileInMegabytes * 1'000'000) {
        diagnostics.error(diag::FileTooLarge, {sources.addFile(path.string(), {})},
                          {std::to_string(largestFileInMegabytes)});
        return source::FileId::None;
    }
    // Piece by piece, since a long script would take five times its size at once.
    constexpr qint64 piece = 16384;
    std::string text;
    text.reserve(file.size());
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (QTextStream stream(&file); !stream.atEnd();) {
        const QByteArray bytes = toUtf8(stream.read(piece));
        text.append(bytes.data(), bytes.size());
    }
    if (text.find('\0') != std::string::npos) {
        diagnostics.error(diag::NotText, {sources.addFile(path.string(), {})});
        return source::FileId::None;
    }
    return sources.addFile(path.string(), std::move(text));
}

} // namespace towtank::formats
