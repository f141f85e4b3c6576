#pragma once

#include <QStringList>

namespace towtank::ui {

// What the workbench remembers of projects, in the user's settings. A project is its list of paths.

/// Newest first, without those that are gone.
[[nodiscard]] QList<QStringList> recentProjects();
void rememberProject(const QStringList& paths);
/// The names of its files and folders.
[[nodiscard]] QString projectName(const QStringList& paths);

/// The files that were open when the project was last closed. The one in front comes again at the end.
[[nodiscard]] QStringList openFilesOf(const QStringList& paths);
void rememberOpenFiles(const QStringList& paths, const QStringList& files);

} // namespace towtank::ui
