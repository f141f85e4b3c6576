#pragma once

#include "core/formats/xmi/readers/Texts.h"

namespace towtank::formats::xmi {

/// The JAL that stands for one operation's activity. Each piece of it points at the element that it comes from.
class Script {
public:
    /// Text, with the place in the file that each part of it stands for.
    struct Piece {
        std::string text;
        std::vector<source::SourceSet::Anchor> anchors;

        void append(const Piece& next);
    };

    Script(Import& shared, const model::Operation& method, const Element& activity);

    Import& import;
    const model::Operation& operation;

    /// Adds a line to the body.
    void line(const Element& place, std::string_view text) { body_.append(pieceAt(place, std::string(text) + "\n")); }
    /// Adds to the body, on the same line.
    void put(const Element& place, std::string_view text) { body_.append(pieceAt(place, text)); }
    /// Declares a variable before the body, unless there is one of that name.
    void declare(const Element& place, const model::Type* type, const std::string& name, std::string_view value = {});

    /// Adds an action's statements. What they declare lives on, for the actions and guards that follow.
    void putStatements(const Element& place, const model::Code& code);
    /// Adds a guard or a value, in whatever language it is.
    void putExpression(const Element& place, const Text& text, const model::Type* type);
    /// Adds a call that ends the test as inconclusive, saying that the element `obstacle`: "is a timer".
    void putUnavailable(const Element& place, const std::string& obstacle, const model::Type* type = nullptr);

    /// A hidden query of the operation's class, named after the element.
    model::Operation& addHelper(const Element& place, const model::Type* result, model::Code body);

    [[nodiscard]] const std::string& parameterName(std::size_t index) const { return variables_[index].name; }
    [[nodiscard]] model::Code finish();

private:
    [[nodiscard]] static Piece pieceAt(const Element& place, std::string_view text);
    void copy(const Element& place, source::Range range);

    const Element& activity_;
    Piece declarations_;
    Piece body_;
    /// The operation's parameters come first.
    std::vector<model::Parameter> variables_;
};

} // namespace towtank::formats::xmi
