#include "ui/common/Workspace.h"

#include "core/testing/session/Scripts.h"
#include "ui/common/Texts.h"

#include <QFileInfo>
#include <QSet>

namespace towtank::ui {

Workspace::Workspace(QObject* parent) : QObject(parent) {
    // A drawing tool writes its export in pieces.
    settling_.setInterval(150);
    settling_.setSingleShot(true);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        emit filesChanged();
        reload();
    });
}

void Workspace::open(const QStringList& paths) {
    loading_.cancel();
    checking_.cancel();
    scripts_ = nullptr;
    paths_ = paths;
    std::ranges::transform(paths_, paths_.begin(), normalPath);
    unsavedTexts_.clear();
    project_ = nullptr;
    compiled_ = nullptr;
    watchFiles();
    emit opened();
    reload();
}

void Workspace::include(const QString& path) {
    if (!contains(path)) {
        paths_ << path;
    }
    reload();
}

void Workspace::reload() {
    if (loading_.isRunning()) {
        isLoadStale_ = true;
    } else if (isOpen()) {
        load();
    }
}

void Workspace::setUnsavedText(const QString& path, const QByteArray& utf8) {
    unsavedTexts_.insert(path, utf8);
    reload();
}

void Workspace::dropUnsavedText(const QString& path) {
    if (unsavedTexts_.remove(path) > 0) {
        reload();
    }
}

QString Workspace::folder() const {
    const QFileInfo first(paths_.value(0));
    return !isOpen() || first.isDir() ? first.filePath() : first.path();
}

bool Workspace::contains(const QString& path) const {
    return std::ranges::any_of(paths_, [&](const QString& own) { return path == own || path.startsWith(own + '/'); });
}

void Workspace::whenCurrent(QObject* context, const std::function<void()>& action) {
    if (isCurrent()) {
        action();
    } else {
        connect(this, &Workspace::projectChanged, context, action, Qt::SingleShotConnection);
    }
}

const source::Diagnostics& Workspace::problems() const {
    return scripts_ ? scripts_->diagnostics : project_->diagnostics();
}

const source::SourceSet& Workspace::problemSources() const {
    return scripts_ ? scripts_->sources : project_->sources();
}

void Workspace::load() {
    checking_.cancel();
    isLoadStale_ = false;
    loading_.start(
        [paths = paths_, texts = unsavedTexts_](const std::stop_token&) {
            project::Request request;
            for (const QString& path : paths) {
                request.paths.emplace_back(path.toStdString());
            }
            for (auto text = texts.begin(); text != texts.end(); ++text) {
                request.unsavedTexts.emplace(text.key().toStdString(), text->toStdString());
            }
            return std::make_shared<const project::Project>(request);
        },
        [this](SharedProject loaded) { accept(std::move(loaded)); });
}

void Workspace::accept(SharedProject loaded) {
    if (isLoadStale_) {
        load();
    } else {
        compiled_ = loaded->isCompiled() ? loaded : compiled_;
        project_.swap(loaded);
        watchFiles();
        checkScripts();
        emit projectChanged();
        emit problemsChanged();
        if (loaded == nullptr) {
            emit firstLoaded();
        }
    }
    // Freeing a large project takes time too.
    QThreadPool::globalInstance()->start([unwanted = std::move(loaded)] {});
}

void Workspace::checkScripts() {
    scripts_ = nullptr;
    if (project_->isCompiled() && !project_->scripts().empty()) {
        checking_.start(
            [project = project_](const std::stop_token& stop) { return testing::diagnoseScripts(*project, stop); },
            [this](testing::ScriptOutcome outcome) {
                scripts_ = std::make_shared<const testing::ScriptOutcome>(std::move(outcome));
                emit problemsChanged();
            });
    }
}

void Workspace::watchFiles() {
    QStringList files = paths_;
    if (project_ != nullptr) {
        for (const project::ProjectFile& file : project_->files()) {
            files << toQt(file.path.string());
        }
        for (const source::FileId file : project_->sources().files()) {
            files << toQt(project_->sources().path(file));
        }
    }
    // Folders too: a file that is replaced or deleted drops out of the watcher.
    QSet<QString> wanted(files.begin(), files.end());
    for (const QString& file : std::as_const(files)) {
        if (const QFileInfo info(file); !info.isDir()) {
            wanted << info.path();
        }
    }
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(watched)) {
            watcher_.removePath(watched);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

} // namespace towtank::ui
