#include "core/diagram/views/Wording.h"

#include <QHash>

namespace towtank::diagram {

Line plainLine(const std::string& text) {
    return {.text = QString::fromStdString(text)};
}

Line nameLine(const std::string& name) {
    return {.text = QString::fromStdString(name), .style = Line::Style::Name};
}

Line keywordLine(const std::string& word) {
    return {.text = QString::fromStdString("«" + word + "»"), .style = Line::Style::Faint};
}

Label labelOf(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        text += enclosed(text.empty() ? "" : " ", part);
    }
    return {QString::fromStdString(text).trimmed()};
}

std::string enclosed(std::string_view open, const std::string& text, std::string_view close) {
    return text.empty() ? text : std::string(open).append(text).append(close);
}

void makeKeysUnique(Diagram& diagram) {
    QHash<QString, int> uses;
    for (Node& node : diagram.nodes) {
        if (const int number = ++uses[node.key]; number > 1) {
            node.key += u'#' + QString::number(number);
        }
    }
}

} // namespace towtank::diagram
