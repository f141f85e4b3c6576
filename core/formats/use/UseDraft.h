#pragma once

#include "core/source/Diagnostics.h"

#include <array>

namespace towtank::formats {

/// The texts of a `.use` file and of the `.jal` file beside it, some of whose pieces may turn out not to compile.
class UseDraft {
public:
    enum File : std::uint8_t { Use, Jal };

    void add(std::string text) { pieces_[Use].push_back({std::move(text)}); }
    /// `what` names the piece, and `origin` is where the model has it.
    void addIfSound(std::string text, std::string what, source::Range origin, File file = Use) {
        pieces_.at(file).push_back({std::move(text), std::move(what), origin});
    }

    /// Reads the texts back, and leaves out and reports the pieces with errors, until there are none.
    [[nodiscard]] std::array<std::string, 2> finish(source::Diagnostics& diagnostics);

private:
    struct Piece {
        std::string text;
        std::string what;
        source::Range origin;
    };

    std::array<std::vector<Piece>, 2> pieces_;
};

} // namespace towtank::formats
