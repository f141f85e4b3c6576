#pragma once

#include "core/source/Diagnostics.h"

namespace towtank::formats {

/// The text of a `.use` file, some of whose pieces may turn out not to compile in USE's reading.
class UseDraft {
public:
    void add(std::string text) { pieces_.push_back({std::move(text)}); }
    /// `what` names the piece, and `origin` is where the model has it.
    void addIfSound(std::string text, std::string what, source::Range origin) {
        pieces_.push_back({std::move(text), std::move(what), origin});
    }

    /// Reads the text back, and leaves out and reports the pieces with errors, until there are none.
    [[nodiscard]] std::string finish(source::Diagnostics& diagnostics);

private:
    struct Piece {
        std::string text;
        std::string what;
        source::Range origin;
    };

    std::vector<Piece> pieces_;
};

} // namespace towtank::formats
