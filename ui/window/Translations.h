#pragma once

class QLocale;
class QObject;

namespace towtank::ui {

/// Translates the windows that are made from now on, for as long as `owner` lives, if there is a translation.
void installTranslations(const QLocale& locale, QObject& owner);

} // namespace towtank::ui
