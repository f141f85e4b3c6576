#pragma once

#include "core/formats/xmi/readers/Import.h"
#include "core/model/behaviour/Interaction.h"

namespace towtank::formats::xmi {

/// What a text is there for. It decides what one without a language is taken to be.
enum class Purpose {
    /// OCL if it parses as OCL, perhaps under a heading such as `inv:`.
    Constraint,
    /// OCL if it parses as OCL, or else JAL if it parses as JAL.
    Expression,
    /// JAL if it parses as JAL, or else OCL if it parses as OCL.
    ExpressionInAction,
    /// JAL if it parses as JAL statements.
    Statements,
};

struct Text {
    model::Code code;
    /// The text itself, trimmed.
    std::string_view label;
    /// Whether the model names its language.
    bool hasLanguage = false;
};

/// The text of an opaque expression, behaviour or action, of a literal, or of a constraint's specification. Of
/// several bodies it takes the first that can run. Nothing if it is blank.
[[nodiscard]] std::optional<Text> readText(Import& import, const Element& element, Purpose purpose);

/// Of a guard or a state invariant, which may be null. Nothing if it is blank or just `true`.
[[nodiscard]] std::optional<model::Condition> readCondition(Import& import, const Element* element,
                                                            Purpose purpose = Purpose::Expression);

/// Whether it names no language and is one word. `{xor}` and `[yes]` parse, but are prose unless the word is a name.
[[nodiscard]] bool isOnlyAWord(const Text& text);

/// A fragment of the text with more around it, in which places still lead to the text's.
[[nodiscard]] source::Range surround(source::SourceSet& sources, const std::string& before, source::Range text,
                                     std::string_view after);

/// For a text all of which stands for an element: it must not run on into the lines below.
[[nodiscard]] std::vector<source::SourceSet::Anchor> anchorsAt(const Element& place, std::size_t length);

/// Adds text that the file does not hold to the sources, at the place of an element.
[[nodiscard]] source::Range addTextAt(Import& import, const Element& place, std::string text);

/// In OCL's quotes, with its escapes.
[[nodiscard]] std::string inQuotes(std::string_view text, char quote = '\'');

} // namespace towtank::formats::xmi
