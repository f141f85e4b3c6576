#pragma once

#include <random>
#include <string>
#include <vector>

namespace towtank::tests {

/// Makes up models, invariants and edits from a seed. The invariants lean towards the forms that get indexes, and the
/// values come from small ranges, so that duplicates, null and invalid all turn up.
class RandomModel {
public:
    explicit RandomModel(unsigned seed) : random_(seed) {}

    /// A `.use` file's text, without constraints.
    [[nodiscard]] std::string classes();
    /// Contexts with invariants, valid in both readings of OCL.
    [[nodiscard]] std::string invariants(int count);
    /// One SOIL statement. It may well be refused.
    [[nodiscard]] std::string edit();
    [[nodiscard]] int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

private:
    [[nodiscard]] std::string oneOf(const std::vector<std::string>& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }
    [[nodiscard]] std::string item();
    [[nodiscard]] std::string items(int depth);
    [[nodiscard]] std::string key(const std::string& of, int kind);
    [[nodiscard]] std::string number(int depth);
    [[nodiscard]] std::string condition(int depth);
    [[nodiscard]] std::string aboutItems(int depth);
    /// `name | body`, where the body may use the new variable.
    template <typename Body>
    [[nodiscard]] std::string lambda(int variables, Body body);

    std::mt19937 random_;
    /// Each is an `Item`.
    std::vector<std::string> variables_;
};

} // namespace towtank::tests
