#pragma once

#include "core/source/Diagnostics.h"
#include "ui/common/LatestJob.h"

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace towtank::project {
class Project;
}

namespace towtank::testing {
struct ScriptOutcome;
}

namespace towtank::ui {

using SharedProject = std::shared_ptr<const project::Project>;

/// The open project. It is loaded again, off the UI thread, whenever a text is edited or a file changes on disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    /// Files and folders. With none, it closes the project.
    void open(const QStringList& paths);
    /// Makes a file part of the open project, if it is not already.
    void include(const QString& path);
    void reload();
    /// The project reads this instead of the file.
    void setUnsavedText(const QString& path, const QByteArray& utf8);
    void dropUnsavedText(const QString& path);

    [[nodiscard]] bool isOpen() const { return !paths_.isEmpty(); }
    /// Absolute, and so are the files of all locations.
    [[nodiscard]] const QStringList& paths() const { return paths_; }
    /// The folder of the first path.
    [[nodiscard]] QString folder() const;
    /// Whether the file is among the paths, or in one of them.
    [[nodiscard]] bool contains(const QString& path) const;

    /// The newest, which may not be compiled. Null until the first has loaded.
    [[nodiscard]] const SharedProject& project() const { return project_; }
    /// The newest that has a model, for views that should outlast a half-typed edit. It may be null.
    [[nodiscard]] const SharedProject& compiledProject() const { return compiled_; }
    /// Whether `project()` has all edits so far.
    [[nodiscard]] bool isCurrent() const { return project_ != nullptr && !loading_.isRunning(); }
    /// Calls `action` at once if the project is current, or else when it next is, unless `context` has gone.
    void whenCurrent(QObject* context, const std::function<void()>& action);

    /// The diagnostics of `project()`, which must not be null, and the texts that they refer to.
    /// Those of its scripts come later, once the scripts have been run.
    [[nodiscard]] const source::Diagnostics& problems() const;
    [[nodiscard]] const source::SourceSet& problemSources() const;
    [[nodiscard]] bool isCheckingScripts() const { return checking_.isRunning(); }

signals:
    /// Other paths have been opened, or none. There is no project yet.
    void opened();
    /// There is a new `project()`, and it is current.
    void projectChanged();
    /// Follows the first `projectChanged` of the paths that were opened.
    void firstLoaded();
    void problemsChanged();
    /// Something in the project's folders has been written, by anyone.
    void filesChanged();

private:
    void load();
    void accept(SharedProject loaded);
    void checkScripts();
    void watchFiles();

    QStringList paths_;
    QMap<QString, QByteArray> unsavedTexts_;
    SharedProject project_;
    SharedProject compiled_;
    std::shared_ptr<const testing::ScriptOutcome> scripts_;
    bool isLoadStale_ = false;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    LatestJob loading_;
    LatestJob checking_;
};

} // namespace towtank::ui
