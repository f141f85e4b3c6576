#include "ui/common/Texts.h"

#include <QDir>
#include <QLabel>

namespace towtank::ui {

QString asSentence(std::string_view message) {
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString normalPath(const QString& path) {
    return QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

QString shortPlace(const source::Location& location) {
    const QString name = QFileInfo(toQt(location.file)).fileName();
    return location.line == 0 ? name : name + ':' + QString::number(location.line);
}

QString plainToolTip(const QString& text) {
    constexpr int longestUnwrapped = 100;
    const QString wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace towtank::ui
