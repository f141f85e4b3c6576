#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include <filesystem>
#include <memory>

namespace towtank::project {
class Project;
}

namespace towtank::tests {

/// A path in the checkout, such as "resources/examples/catalog".
[[nodiscard]] QString sourcePath(const QString& relative);
/// A path among other people's files, such as "corpus/xmi". Empty if they are not there, and the test is then skipped.
[[nodiscard]] QString sharedPath(const QString& relative);
/// One of the programs just built.
[[nodiscard]] QString programPath(const QString& name);

/// A temporary folder for a test's project.
class Sandbox {
public:
    /// Returns the file's path. Folders on the way are made.
    QString write(const QString& name, const QByteArray& content) const;
    [[nodiscard]] QByteArray read(const QString& name) const;
    /// Copies the files of a folder into this one.
    void copyFrom(const QString& folder) const;

    [[nodiscard]] QString path(const QString& name = {}) const {
        return name.isEmpty() ? folder_.path() : folder_.filePath(name);
    }
    [[nodiscard]] std::shared_ptr<const project::Project> load() const;

private:
    QTemporaryDir folder_;
};

struct Finished {
    /// -1 if it crashed.
    int status = -1;
    QString output;
    QString errors;

    [[nodiscard]] QJsonValue json() const;
};

/// Runs the `towtank` just built.
[[nodiscard]] Finished runTowtank(const QStringList& arguments, const QByteArray& input = {});

} // namespace towtank::tests
