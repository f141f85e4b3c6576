#pragma once

#include <QMap>
#include <QString>

#include <memory>

class QLockFile;

namespace towtank::ui {

/// Keeps a copy of one file's unsaved text in the user's data folder, so that it survives a crash.
class Recovery {
public:
    explicit Recovery(const QString& path);
    ~Recovery();

    void keep(const QString& text);
    void discard();

    /// The texts left by programs that are not running any more, by the paths of their files.
    [[nodiscard]] static QMap<QString, QString> orphans();

private:
    [[nodiscard]] bool claim();

    QString path_;
    QString copyPath_;
    /// Held while there is a copy, which tells another running workbench that it is no orphan.
    std::unique_ptr<QLockFile> lock_;
};

} // namespace towtank::ui
