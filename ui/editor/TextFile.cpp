#include "ui/editor/TextFile.h"

#include "core/project/Files.h"

#include <QFile>
#include <QSaveFile>

namespace towtank::ui {

Notation notationOf(const QString& path) {
    if (path.endsWith(".puml", Qt::CaseInsensitive)) {
        return Notation::PlantUml;
    }
    const std::optional<project::FileKind> kind = project::kindOf(path.toStdString());
    using enum project::FileKind;
    return kind == Jal      ? Notation::Jal
           : kind == Ocl    ? Notation::Ocl
           : kind == Use    ? Notation::Use
           : kind == Script ? Notation::Soil
           : kind == Xmi    ? Notation::Xmi
                            : Notation::Plain;
}

TextFile TextFile::read(const QString& path) {
    constexpr qint64 mostMegabytes = 64;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.problem = file.errorString()};
    }
    if (file.size() > mostMegabytes * 1'000'000) {
        return {.problem = tr("The editor opens files of up to %1 MB.").arg(mostMegabytes)};
    }
    const QByteArray bytes = file.readAll();
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    TextFile read = {decoder(bytes), marked.value_or(QStringConverter::Utf8), marked.has_value()};
    if (decoder.hasError()) {
        read = {QString::fromLatin1(bytes), QStringConverter::Latin1};
    }
    return read.text.contains(QChar::Null) ? TextFile{.problem = tr("It is not a text file.")} : read;
}

QString TextFile::write(const QString& path) const {
    QStringEncoder encoder(encoding);
    const QByteArray bytes = encoder(hasByteOrderMark ? QString(QChar::ByteOrderMark).append(text) : text);
    if (encoder.hasError()) {
        return tr("The text has characters that its encoding, %1, cannot hold.").arg(encoder.name());
    }
    QSaveFile file(path);
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
    return isWritten ? QString() : file.errorString();
}

} // namespace towtank::ui
