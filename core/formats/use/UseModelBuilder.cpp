#include "core/formats/use/UseModelBuilder.h"

#include "core/formats/Messages.h"
#include "core/formats/use/UseRestrictions.h"
#include "core/formats/use/UseStateMachines.h"

#include <memory>

namespace towtank::formats {
namespace {

using language::Syntax;
using model::AssociationEnd;
using model::Classifier;
using model::ClassifierKind;

/// Inheritance as declared, for the phases before the model has ordered it.
std::vector<const Classifier*> declaredAncestors(const Classifier& classifier) {
    std::vector<const Classifier*> found = {&classifier};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const std::vector<const Classifier*>& generals = found[i]->generals;
        for (const Classifier* general : generals) {
            found.insert(found.end(), std::ranges::count(found, general) == 0 ? 1 : 0, general);
        }
    }
    return found;
}

/// One declaration on its way into the model.
class Element {
public:
    Element(Reading& reading, const UseFile& file, const UseDeclaration& declared)
        : reading_(reading), declared_(declared), package_({file.name}) {
        const std::string name(declared.name->text);
        if (declared.kind) {
            classifier_ = &reading.model.addClassifier(*declared.kind, name, declared.name->range);
            classifier_->package = package_;
            classifier_->isAbstract = declared.isAbstract;
            for (const Syntax* literal : declared.literals) {
                classifier_->literals.emplace_back(literal->text);
            }
        }
        if (declared.isAssociation) {
            association_ = &reading.model.addAssociation(name, declared.name->range);
            association_->linkClass = classifier_;
            association_->followsUse = true;
        }
    }

    void addMembers() {
        for (const Syntax* general : declared_.generals) {
            if (const Classifier* found = classifierOfKind(*general, classifier_->kind)) {
                classifier_->generals.push_back(found);
            }
        }
        for (const UseAttribute& attribute : declared_.attributes) {
            const Syntax& declaration = *attribute.declaration;
            model::Property& added =
                reading_.model.addProperty(*classifier_, std::string(declaration.text),
                                           types().resolve(*declaration.part(0)), declaration.textRange);
            added.multiplicity = model::Multiplicity::between(0, 1);
            added.isDerived = attribute.rule && attribute.rule->keyword != "init";
            attributes_.push_back(&added);
        }
        for (const UseOperation& operation : declared_.operations) {
            addOperation(operation);
        }
        for (const UseEnd& end : declared_.ends) {
            association_->ends.push_back(end.end);
            const Classifier* type = classifierOfKind(*end.type, ClassifierKind::Class);
            association_->ends.back().type = type ? &reading_.model.edit(*type) : nullptr;
        }
        // USE lists the whole first, and writes a qualifier at the end where its box is drawn.
        for (std::size_t i = 0; i < 2 && !declared_.ends.empty(); ++i) {
            association_->ends[1 - i].qualifiers = resolveParameters(types(), declared_.ends[i].qualifiers);
            association_->ends[1].aggregation =
                declared_.ends.size() == 2 ? declared_.aggregation : model::Aggregation::None;
        }
    }

    void relateEnds() {
        if (association_ != nullptr && declared_.ends.empty()) {
            inheritEnds();
        }
        for (std::size_t i = 0; i < declared_.ends.size(); ++i) {
            AssociationEnd& end = association_->ends[i];
            for (const Syntax* role : declared_.ends[i].subsets) {
                findInheritedEnd(end, *role, end.subsets);
            }
            for (const Syntax* role : declared_.ends[i].redefines) {
                findInheritedEnd(end, *role, end.redefines);
            }
        }
    }

    void addRules() {
        for (std::size_t i = 0; i < attributes_.size(); ++i) {
            if (const std::optional<Clause>& rule = declared_.attributes[i].rule) {
                addPropertyClause(reading_, *classifier_, *attributes_[i], *rule);
            }
        }
        for (std::size_t i = 0; i < operations_.size(); ++i) {
            for (const Clause& contract : declared_.operations[i].contracts) {
                addOperationClause(reading_, *operations_[i], contract);
            }
        }
        for (const Clause& invariant : declared_.invariants) {
            addInvariant(reading_, *classifier_, invariant);
        }
        for (const model::StateMachine& machine : declared_.stateMachines) {
            addStateMachine(reading_, *classifier_, machine);
        }
        checkUseRestrictions(declared_, classifier_, reading_.diagnostics);
    }

private:
    [[nodiscard]] language::TypeNames types() const {
        return {reading_.model, reading_.diagnostics, model::Language::UseOcl, package_};
    }

    const Classifier* classifierOfKind(const Syntax& name, ClassifierKind kind) {
        const Classifier* found = types().resolveClassifier(name);
        if (found != nullptr && found->hasIdentity() != (kind < ClassifierKind::DataType)) {
            reading_.diagnostics.error(diag::WrongKindOfType, name.range,
                                       {name.text, kind == ClassifierKind::DataType ? "a data type" : "a class"});
            found = nullptr;
        }
        reading_.isBroken = reading_.isBroken || found == nullptr;
        return found;
    }

    void addOperation(const UseOperation& declared) {
        const OperationHeading& heading = declared.heading;
        model::Operation& operation =
            reading_.model.addOperation(*classifier_, std::string(heading.path->text), heading.path->range);
        operations_.push_back(&operation);
        operation.parameters = resolveParameters(types(), heading.parameters);
        operation.result = heading.result ? types().resolve(*heading.result) : nullptr;
        operation.body = declared.body;
        operation.isQuery = declared.body && declared.body->language == model::Language::UseOcl;
        if (operation.isQuery && operation.result == nullptr) {
            reading_.diagnostics.error(diag::NeedsResultType, operation.range, {operation.name});
            operation.result = model::basicType(model::TypeKind::Error);
        }
        if (classifier_->kind != ClassifierKind::DataType || operation.name != classifier_->name) {
            return;
        }
        // A data type's attributes are the parameters of its constructor, less those that it inherits.
        operation.isConstructor = operation.isStatic = operation.isQuery = true;
        operation.result = &classifier_->type;
        operation.body.reset();
        for (const model::Parameter& parameter : operation.parameters) {
            if (!declared.inherited ||
                std::ranges::count(declared.inherited->parts, parameter.name, &Syntax::text) == 0) {
                reading_.model.addProperty(*classifier_, parameter.name, parameter.type, parameter.range);
            }
        }
    }

    void inheritEnds() {
        for (const Classifier* general : declaredAncestors(*classifier_)) {
            for (const model::Association* above : reading_.model.associationsNamed(general->name)) {
                if (above->linkClass == general && !above->ends.empty() && association_->ends.empty()) {
                    association_->ends = above->ends;
                }
            }
        }
        if (association_->ends.empty()) {
            reading_.diagnostics.error(diag::WrongKindOfType, declared_.generals[0]->range,
                                       {declared_.generals[0]->text, "an association class"});
            reading_.isBroken = true;
        }
    }

    void findInheritedEnd(const AssociationEnd& end, const Syntax& role, std::vector<const AssociationEnd*>& found) {
        const std::size_t before = found.size();
        const std::vector<const Classifier*> origins =
            declaredAncestors(*association_->ends[&end == association_->ends.data() ? 1 : 0].type);
        const std::vector<const Classifier*> targets = declaredAncestors(*end.type);
        for (const model::Association& other : reading_.model.associations()) {
            for (const AssociationEnd& candidate :
                 &other == association_ ? std::span<const AssociationEnd>() : other.ends) {
                const auto isOrigin = [&](const AssociationEnd& from) {
                    return &from != &candidate && std::ranges::count(origins, from.type) > 0;
                };
                if (candidate.roleOrDefault() == role.text && std::ranges::count(targets, candidate.type) > 0 &&
                    std::ranges::any_of(other.ends, isOrigin)) {
                    found.push_back(&candidate);
                }
            }
        }
        if (found.size() == before) {
            reading_.diagnostics.error(diag::UnknownRole, role.range, {role.text});
        }
    }

    Reading& reading_;
    const UseDeclaration& declared_;
    std::vector<std::string> package_;
    Classifier* classifier_ = nullptr;
    model::Association* association_ = nullptr;
    std::vector<const model::Property*> attributes_;
    std::vector<const model::Operation*> operations_;
};

void addContext(Reading& reading, const UseFile& file, const UseContext& context) {
    const language::TypeNames types(reading.model, reading.diagnostics, model::Language::UseOcl, {&file.name, 1});
    if (context.isOperation) {
        addClausesUnder(reading, types, context.heading, context.clauses);
    } else if (const Classifier* owner = types.resolveClassifier(*context.heading.path)) {
        for (const Clause& invariant : context.clauses) {
            addInvariant(reading, *owner, invariant);
        }
    }
}

} // namespace

void buildUseModel(Reading& reading, const UseFile& file) {
    if (!checkUseNames(file, reading.diagnostics)) {
        reading.isBroken = true;
    }
    for (const UseDeclaration& declared : file.declarations) {
        const auto element = std::make_shared<Element>(reading, file, declared);
        reading.later(Phase::Members, [element] { element->addMembers(); });
        reading.later(Phase::Ends, [element] { element->relateEnds(); });
        reading.later(Phase::Definitions, [element] { element->addRules(); });
    }
    for (const UseContext& context : file.contexts) {
        reading.later(Phase::Definitions, [&reading, &file, &context] { addContext(reading, file, context); });
    }
}

} // namespace towtank::formats
