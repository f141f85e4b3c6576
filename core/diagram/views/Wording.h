#pragma once

#include "core/diagram/Diagram.h"

#include <QCoreApplication>

namespace towtank::diagram {

/// For the few words that views add to those of the model.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

[[nodiscard]] Line plainLine(const std::string& text);
[[nodiscard]] Line nameLine(const std::string& name);
/// `«word»`
[[nodiscard]] Line keywordLine(const std::string& word);
/// The parts that are not empty, with spaces between them.
[[nodiscard]] Label labelOf(std::initializer_list<std::string> parts);
/// Empty if `text` is.
[[nodiscard]] std::string enclosed(std::string_view open, const std::string& text, std::string_view close = {});

/// Numbers the second and later nodes that have the same key, since names in a model need not be unique.
void makeKeysUnique(Diagram& diagram);

} // namespace towtank::diagram
