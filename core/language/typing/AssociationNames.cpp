// How actions name associations.
#include "core/language/Messages.h"
#include "core/language/typing/Actions.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using model::Association;
using model::AssociationEnd;

/// A name that is drawn as "Customer Cards" is written without the space, or with an underscore for it.
bool isSpelling(std::string_view written, std::string name) {
    const auto cannotBeWritten = [](char c) { return c >= 0 && std::isalnum(c) == 0 && c != '_'; };
    std::string joined = name;
    std::erase_if(joined, cannotBeWritten);
    std::ranges::replace_if(name, cannotBeWritten, '_');
    return source::equalIgnoringCase(written, name) || source::equalIgnoringCase(written, joined);
}

/// From 1, the closest way in which `written` can mean the association; 0 if it cannot.
int closeness(std::string_view written, const Association& association) {
    if (isSpelling(written, association.name)) {
        return 5;
    }
    const auto className = [](const AssociationEnd& end) { return end.type->name; };
    const std::string forwards = source::join(association.ends, "_", className);
    const std::string backwards = className(association.ends.back()) + "_" + className(association.ends.front());
    const bool isByClasses =
        isSpelling(written, forwards) || (association.ends.size() == 2 && isSpelling(written, backwards));
    const bool isByRole = std::ranges::any_of(
        association.ends, [written](const AssociationEnd& end) { return isSpelling(written, end.role); });
    if (isByClasses || isByRole) {
        return association.name.empty() ? 4 : 3;
    }
    // The paper's own spelling: `product_Category_pdcats`.
    const bool isInFull = isSpelling(written, forwards + "_" + association.name) ||
                          isSpelling(written, backwards + "_" + association.name);
    return isInFull ? 2 : 0;
}

std::string describe(const Association* association) {
    const auto describeEnd = [](const AssociationEnd& end) { return end.role + " : " + end.type->name; };
    return association->displayName() + " (" + source::join(association->ends, ", ", describeEnd) + ")";
}

} // namespace

const Association* Actions::findAssociation(std::string_view name, Nodes key, source::Range range) {
    const std::span<const Association* const> exact = t_.model().associationsNamed(name);
    if (exact.size() == 1) {
        return exact[0];
    }
    const std::vector<const Node*> reversed(key.rbegin(), key.rend());
    std::vector<const Association*> best;
    int bestScore = 1;
    for (const Association& association : t_.model().associations()) {
        const int near = association.name == name ? 6 : closeness(name, association);
        const int score = near > 0 && (fits(association, key) || fits(association, reversed)) ? near + 10 : near;
        if (score > bestScore) {
            best.clear();
            bestScore = score;
        }
        if (score == bestScore) {
            best.push_back(&association);
        }
    }
    if (best.size() > 1 && !anyErroneous(key)) {
        t_.error(diag::AmbiguousName, range, {name, source::join(best, " or ", describe)});
    } else if (best.empty()) {
        std::vector<std::string_view> known;
        std::ranges::transform(t_.model().associations(), std::back_inserter(known), &Association::name);
        t_.error(diag::UnknownAssociation, range, {name}, source::nearestName(name, known));
    }
    return best.size() == 1 ? best[0] : nullptr;
}

} // namespace towtank::language
