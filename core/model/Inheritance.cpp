#include "core/model/Inheritance.h"

#include "core/model/Messages.h"

#include <algorithm>

namespace towtank::model {
namespace {

constexpr std::size_t mostAncestors = 1000;

class AncestorOrder {
public:
    AncestorOrder(Model& model, source::Diagnostics& diagnostics)
        : model_(model), diagnostics_(diagnostics), progress_(model.classifiers().size()) {}

    void complete(const Classifier& classifier, std::size_t depth) {
        if (progress_[classifier.id] != Progress::New) {
            return;
        }
        progress_[classifier.id] = Progress::Open;
        Classifier& edited = model_.edit(classifier);
        std::erase_if(edited.generals, [&](const Classifier* general) { return !accept(classifier, *general, depth); });
        for (const Classifier* general : classifier.generals) {
            // A shared ancestor keeps its last place, so that it follows all of its subclasses.
            std::erase_if(edited.ancestors, [general](const Classifier* met) { return general->isKindOf(*met); });
            edited.ancestors.insert(edited.ancestors.end(), general->ancestors.begin(), general->ancestors.end());
        }
        progress_[classifier.id] = Progress::Done;
    }

private:
    enum class Progress { New, Open, Done };

    bool accept(const Classifier& classifier, const Classifier& general, std::size_t depth) {
        if (progress_[general.id] == Progress::Open) {
            diagnostics_.error(diag::InheritanceCycle, classifier.range, {classifier.name});
            return false;
        }
        if (depth < mostAncestors) {
            complete(general, depth + 1);
        }
        if (depth >= mostAncestors || general.ancestors.size() > mostAncestors) {
            diagnostics_.error(diag::InheritanceTooDeep, classifier.range,
                               {classifier.name, std::to_string(mostAncestors)});
            return false;
        }
        return true;
    }

    Model& model_;
    source::Diagnostics& diagnostics_;
    std::vector<Progress> progress_;
};

bool overrides(const Operation& operation, const Operation& inherited) {
    return operation.name == inherited.name && operation.derives == inherited.derives && !operation.isStatic &&
           !inherited.isStatic && !operation.isConstructor && operation.hasParametersOf(inherited);
}

} // namespace

void orderAncestors(Model& model, source::Diagnostics& diagnostics) {
    AncestorOrder order(model, diagnostics);
    for (const Classifier& classifier : model.classifiers()) {
        order.complete(classifier, 0);
    }
}

void findOverrides(Model& model, source::Diagnostics& diagnostics) {
    for (const Operation& operation : model.operations()) {
        for (const Classifier* ancestor : std::span(operation.owner->ancestors).subspan(1)) {
            for (const Operation* inherited : ancestor->operations) {
                if (!overrides(operation, *inherited)) {
                    continue;
                }
                // Callers trust the inherited result type, so such an operation cannot stand in for the other.
                if (inherited->result && !(operation.result && conforms(operation.result, inherited->result))) {
                    if (operation.body) {
                        diagnostics.error(diag::IncompatibleOverride, operation.range,
                                          {operation.qualifiedName(), inherited->qualifiedName()});
                    }
                    continue;
                }
                model.edit(operation).overridden.push_back(inherited);
                model.edit(*inherited).overriders.push_back(&operation);
            }
        }
    }
}

} // namespace towtank::model
