#pragma once

#include "core/language/syntax/Syntax.h"
#include "core/model/Model.h"

namespace towtank::language {

/// Looks up the types and classes that a text names.
class TypeNames {
public:
    /// Where several classes have a name, one in `package`, or nearest to it, is meant.
    TypeNames(const model::Model& model, source::Diagnostics& diagnostics, model::Language language,
              std::span<const std::string> package = {})
        : model_(model), diagnostics_(diagnostics), isJal_(language == model::Language::Jal), package_(package) {}

    /// The error type, after a report, if there is none.
    [[nodiscard]] const model::Type* resolve(const Syntax& type) const;
    /// Null, after a report, if there is none.
    [[nodiscard]] const model::Classifier* resolveClassifier(const Syntax& path) const;
    /// Null if there is none; only an ambiguity is reported.
    [[nodiscard]] const model::Classifier* findClassifier(const Syntax& path) const;
    [[nodiscard]] const model::Type* findBasic(std::string_view name) const;

private:
    [[nodiscard]] const model::Type* resolveCollection(const Syntax& type) const;

    const model::Model& model_;
    source::Diagnostics& diagnostics_;
    bool isJal_;
    std::span<const std::string> package_;
};

/// `Collection` for a word that is no kind. Java's `List`, and an array's empty word, are sequences.
[[nodiscard]] model::CollectionKind collectionKindNamed(std::string_view word);

} // namespace towtank::language
