#pragma once

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace towtank::tests {

/// From now on, settings, recovery files and copies of examples go into a temporary folder instead of the user's.
class UserFolders {
public:
    UserFolders() {
        QCoreApplication::setOrganizationName("Towtank");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.filePath("config"));
        qputenv("HOME", folder_.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
    }

    [[nodiscard]] QString path() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
};

} // namespace towtank::tests
