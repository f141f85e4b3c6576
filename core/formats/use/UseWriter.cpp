#include "core/formats/use/UseWriter.h"

#include "core/formats/JalWriter.h"
#include "core/formats/Messages.h"
#include "core/formats/use/UseDraft.h"
#include "core/formats/use/UseNames.h"
#include "core/formats/use/UseSpelling.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace towtank::formats {
namespace {

using model::Aggregation;
using model::Association;
using model::AssociationEnd;
using model::Classifier;
using model::ClassifierKind;
using model::Operation;
using model::Property;

class UseWriter {
public:
    UseWriter(const source::SourceSet& sources, const model::Model& model, source::Diagnostics& diagnostics)
        : sources_(sources), model_(model), diagnostics_(diagnostics), names_(model, diagnostics) {}

    std::array<std::string, 2> write() {
        draft_.add("model " + useName(model_.name) + "\n");
        for (const Classifier& classifier : model_.classifiers()) {
            if (classifier.kind == ClassifierKind::Enumeration && !classifier.literals.empty()) {
                draft_.add(fmt::format("\nenum {} {{ {} }}\n", names_.of(classifier),
                                       source::join(classifier.literals, ", ", useName)));
            }
        }
        for (const Classifier& classifier : model_.classifiers()) {
            if (classifier.kind != ClassifierKind::Link && classifier.literals.empty()) {
                declare(classifier);
            }
        }
        for (const Association& association : model_.associations()) {
            if (association.linkClass == nullptr || association.linkClass->kind == ClassifierKind::Link) {
                draft_.add(fmt::format("\n{} {}", keywordOf(association), names_.of(association)));
                ends(association);
                draft_.add("end\n");
            }
        }
        draft_.add("\nconstraints\n");
        for (const model::Constraint& constraint : model_.constraints()) {
            rule(constraint);
        }
        reportDiagrams();
        return draft_.finish(diagnostics_);
    }

private:
    void lose(source::Range range, const std::string& what, std::string_view instead = "it is left out") {
        diagnostics_.warning(diag::UseCannotHold, range, {what, instead});
    }

    void addCode(std::string_view before, const model::Code& code, const std::string& what,
                 std::string_view after = "") {
        if (const std::optional<std::string> text = useText(sources_, model_, code)) {
            draft_.addIfSound(fmt::format("{}{}{}", before, *text, after), what, code.range);
        } else {
            lose(code.range, what, "it is left out, since it is not OCL that can be read");
        }
    }

    [[nodiscard]] std::string parameters(std::span<const model::Parameter> declared,
                                         const std::vector<std::string>& spellings = {}) const {
        const auto declare = [&](const model::Parameter& one) {
            const auto index = static_cast<std::size_t>(&one - declared.data());
            const std::string& name = index < spellings.size() ? spellings[index] : one.name;
            return (name.empty() ? fmt::format("p{}", index + 1) : useName(name)) + " : " + names_.of(*one.type);
        };
        return "(" + source::join(declared, ", ", declare) + ")";
    }

    [[nodiscard]] std::string signature(const Operation& operation, const std::vector<std::string>& spellings) const {
        return useName(operation.name) + parameters(operation.parameters, spellings) +
               (operation.result && !operation.isConstructor ? " : " + names_.of(*operation.result) : "");
    }

    void declare(const Classifier& classifier) {
        const bool isValue = !classifier.hasIdentity();
        if (classifier.kind == ClassifierKind::Interface) {
            lose(classifier.range, "the interface " + classifier.name, "it becomes an abstract class");
        }
        const bool isAbstract = classifier.isAbstract || classifier.kind == ClassifierKind::Interface;
        draft_.add(fmt::format("\n{}{} {}", isAbstract ? "abstract " : "",
                               isValue                  ? "dataType"
                               : classifier.association ? "associationclass"
                                                        : "class",
                               names_.of(classifier)));
        std::vector<const Classifier*> generals = classifier.generals;
        if (std::erase_if(generals, [&](const Classifier* general) {
                return general->hasIdentity() == isValue || !general->literals.empty();
            }) > 0) {
            lose(classifier.range, "a general of " + classifier.name + " that is of another kind");
        }
        draft_.add(generals.empty() ? "" : " < " + source::join(generals, ", ", [this](const Classifier* general) {
                                               return names_.of(*general);
                                           }));
        classifier.association ? ends(*classifier.association) : draft_.add("\n");
        isValue ? constructor(classifier) : attributes(classifier);
        operations(classifier);
        stateMachines(classifier);
        const bool isWhole = classifier.association != nullptr && keywordOf(*classifier.association) != "association";
        draft_.add(isWhole ? fmt::format("{}\nend\n", keywordOf(*classifier.association)) : "end\n");
    }

    static bool isAttribute(const Property* property) {
        return property->kind == model::PropertyKind::Attribute &&
               (!property->isDefinition || property->derivation != nullptr);
    }

    void attributes(const Classifier& owner) {
        draft_.add(std::ranges::any_of(owner.properties, isAttribute) ? "attributes\n" : "");
        for (const Property* attribute : owner.properties) {
            if (!isAttribute(attribute)) {
                continue;
            }
            const std::string what = "the attribute " + attribute->qualifiedName();
            const auto hasIt = [attribute](const Classifier* general) {
                return general->findProperty(attribute->name) != nullptr;
            };
            if (attribute->isStatic || attribute->name.empty() || std::ranges::any_of(owner.generals, hasIt) ||
                owner.findProperty(attribute->name) != attribute) {
                lose(attribute->range,
                     what + (attribute->isStatic ? ", which is static" : ", whose name is missing or taken"));
                continue;
            }
            if (attribute->multiplicity.upper() > 1 && !attribute->multiplicity.allowsAny()) {
                lose(attribute->range, "the bounds of " + what, "they are left out");
            }
            draft_.add(fmt::format("  {} : {}", useName(attribute->name), names_.of(*attribute->type)));
            const auto initial = std::ranges::find(owner.initialValues, attribute, &model::InitialValue::property);
            if (attribute->derivation != nullptr && attribute->derivation->body) {
                addCode(" derive: ", *attribute->derivation->body, "the derivation of " + attribute->qualifiedName());
            } else if (initial != owner.initialValues.end()) {
                addCode(" init: ", initial->code, "the initial value of " + attribute->qualifiedName());
            }
            // Without it, a next attribute named `derived` would be this one's rule.
            draft_.add(";\n");
        }
        for (const model::InitialValue& initial : owner.initialValues) {
            if (initial.property->owner != &owner || initial.property->association != nullptr) {
                lose(initial.code.range,
                     fmt::format("the initial value that {} gives {}", owner.name, initial.property->name));
            }
        }
    }

    void constructor(const Classifier& owner) {
        std::vector<model::Parameter> all;
        std::vector<std::string> inherited;
        for (const Property* part : owner.layout) {
            all.push_back({part->name, part->type});
            inherited.insert(inherited.end(), part->owner == &owner ? 0 : 1, useName(part->name));
        }
        draft_.add(fmt::format("operations\n  {}{}{}\n", names_.of(owner), parameters(all),
                               inherited.empty() ? "" : "(" + source::join(inherited, ", ") + ")"));
    }

    void operations(const Classifier& owner) {
        bool hasHeading = !owner.hasIdentity();
        for (const Operation* operation : owner.operations) {
            if (operation->isConstructor || (operation->derives != nullptr && operation->derives->owner == &owner)) {
                continue;
            }
            const std::vector<const Operation*> named = owner.findOperations(operation->name);
            if (operation->derives || operation->isStatic || operation->name == owner.name || named.empty() ||
                named.front() != operation || named.back()->owner != &owner) {
                lose(operation->range, fmt::format("{}, which {}", operation->qualifiedName(),
                                                   operation->derives    ? "derives an inherited property"
                                                   : operation->isStatic ? "is static"
                                                                         : "shares its name"));
                continue;
            }
            draft_.add(std::exchange(hasHeading, true) ? "" : "operations\n");
            draft_.addIfSound(
                "  " + signature(*operation, operation->body ? operation->body->names : std::vector<std::string>()),
                operation->qualifiedName(), operation->range);
            written_.push_back(operation);
            if (operation->body && operation->body->language == model::Language::Jal) {
                const std::string what = "the body of " + operation->qualifiedName();
                lose(operation->body->range, what, "it goes into behaviour.jal, which only Towtank runs");
                draft_.addIfSound(writeJalBody(sources_, *operation), what, operation->body->range, UseDraft::Jal);
            } else if (operation->body) {
                addCode(operation->body->language == model::Language::Soil ? "\n    " : " =\n    ", *operation->body,
                        "the body of " + operation->qualifiedName());
            }
            draft_.add("\n");
        }
    }

    void stateMachines(const Classifier& owner) {
        const auto condition = [this](const std::optional<model::Code>& code) {
            return code ? " [" + useText(sources_, model_, *code).value_or("?") + "]" : "";
        };
        bool hasHeading = false;
        for (const model::StateMachine& machine : model_.behaviours().stateMachines) {
            if (machine.context != &owner || machine.activeState == nullptr) {
                continue;
            }
            const auto state = [&machine](std::size_t i) {
                return machine.vertices[i].name.empty() ? fmt::format("state{}", i) : useName(machine.vertices[i].name);
            };
            std::string text =
                fmt::format("{}  psm {}\n  states\n", std::exchange(hasHeading, true) ? "" : "statemachines\n",
                            useName(machine.name));
            for (std::size_t i = 0; i < machine.vertices.size(); ++i) {
                const model::VertexKind kind = machine.vertices[i].kind;
                text += fmt::format("    {}{}{}\n", state(i),
                                    kind == model::VertexKind::State   ? ""
                                    : kind == model::VertexKind::Final ? " : final"
                                                                       : " : initial",
                                    condition(machine.vertices[i].invariant));
            }
            text += "  transitions\n";
            for (const model::Transition& one : machine.transitions) {
                const bool isStart = machine.vertices[one.source].kind == model::VertexKind::Initial;
                for (std::size_t i = 0; i < (isStart ? 1 : one.triggers.size()); ++i) {
                    text += fmt::format("    {} -> {} {{{} {}{} }}\n", state(one.source), state(one.target),
                                        condition(one.guard),
                                        isStart ? "create" : useName(one.triggers[i].operation->name) + "()",
                                        condition(one.postcondition));
                }
            }
            draft_.addIfSound(text + "  end\n", "the state machine " + machine.name, machine.range);
        }
    }

    static std::string_view keywordOf(const Association& association) {
        const Aggregation strongest = association.ends.size() > 2
                                          ? Aggregation::None
                                          : std::max(association.ends[0].aggregation, association.ends[1].aggregation);
        return strongest == Aggregation::Composite ? "composition"
               : strongest == Aggregation::Shared  ? "aggregation"
                                                   : "association";
    }

    /// USE lists the whole first.
    static bool isReversed(const Association& association) {
        return association.ends.size() == 2 && association.ends[0].aggregation > association.ends[1].aggregation;
    }

    static std::size_t positionOf(const AssociationEnd& end) {
        const Association& association = *end.property->association;
        const auto declared = static_cast<std::size_t>(&end - association.ends.data());
        return isReversed(association) ? 1 - declared : declared;
    }

    void ends(const Association& association) {
        draft_.add(" between\n");
        const std::vector<AssociationEnd>& all = association.ends;
        if (isReversed(association) && all[0].type == all[1].type) {
            lose(association.range, "the order of the ends of " + association.displayName(),
                 "the whole comes first, in links too");
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            const AssociationEnd& end = all[isReversed(association) ? 1 - i : i];
            const std::string what = "the end " + end.role + " of " + association.displayName();
            draft_.add(fmt::format("  {}[{}] role {}{}{}", names_.of(*end.type), end.multiplicity.text(),
                                   names_.of(end), end.isOrdered ? " ordered" : "", end.isUnion ? " union" : ""));
            for (const auto& [keyword, above] :
                 {std::pair("subsets", &end.subsets), std::pair("redefines", &end.redefines)}) {
                for (const AssociationEnd* general : *above) {
                    if (positionOf(*general) != i) {
                        lose(end.range, fmt::format("what {} {}", what, keyword),
                             "the two associations' ends are in different orders");
                        continue;
                    }
                    draft_.addIfSound(fmt::format(" {} {}", keyword, names_.of(*general)),
                                      fmt::format("what {} {}", what, keyword), end.range);
                }
            }
            if (const AssociationEnd& other = *end.property->origin; all.size() == 2 && !other.qualifiers.empty()) {
                draft_.add(" qualifier " + parameters(other.qualifiers));
            }
            if (const Operation* derivation = end.property->derivation; derivation != nullptr && derivation->body) {
                addCode(" derived = ", *derivation->body, "the derivation of " + what);
            }
            if (!end.isUnique) {
                lose(end.range, "repeated links at " + what, "it becomes unique");
            }
            draft_.add("\n");
        }
    }

    void rule(const model::Constraint& constraint) {
        const model::Code& code = constraint.code;
        const std::string what = "the constraint " + constraint.qualifiedName();
        const Operation* operation = constraint.operation;
        if (constraint.machine != nullptr) {
            return;
        }
        if (operation != nullptr && !operation->isConstructor && std::ranges::count(written_, operation) == 0) {
            lose(constraint.range, what, "its operation is left out");
            return;
        }
        const std::string variables =
            operation || code.names.empty() ? "" : source::join(code.names, ", ", useName) + " : ";
        const std::string_view keyword = !operation ? (constraint.isExistential ? "existential inv" : "inv")
                                         : constraint.kind == model::ConstraintKind::Precondition ? "pre"
                                                                                                  : "post";
        addCode(fmt::format("\ncontext {}{}{}\n  {} {}: ", variables, names_.of(*constraint.context),
                            operation ? "::" + signature(*operation, code.names) : "", keyword,
                            useName(constraint.name)),
                code, what, "\n");
    }

    void reportDiagrams() {
        const model::Behaviours& diagrams = model_.behaviours();
        for (const model::StateMachine& machine : diagrams.stateMachines) {
            if (machine.activeState == nullptr) {
                lose(machine.range, "the state machine " + machine.name);
            }
        }
        for (const model::Interaction& interaction : diagrams.interactions) {
            lose(interaction.range, "the interaction " + interaction.name);
        }
        for (const model::Activity& activity : diagrams.activities) {
            lose(activity.range, "the activity " + activity.name);
        }
        const auto isPackaged = [](const Classifier& classifier) { return classifier.package.size() > 1; };
        if (std::ranges::any_of(model_.classifiers(), isPackaged)) {
            lose({}, "packages", "their contents stand side by side");
        }
        if (std::ranges::any_of(model_.constraints(), [](const model::Constraint& one) {
                return one.code.language == model::Language::Ocl && !one.machine;
            })) {
            lose({}, "the difference between null and invalid", "both are undefined there");
        }
    }

    const source::SourceSet& sources_;
    const model::Model& model_;
    source::Diagnostics& diagnostics_;
    UseNames names_;
    UseDraft draft_;
    std::vector<const Operation*> written_;
};

} // namespace

std::vector<ExportedFile> writeUse(const source::SourceSet& sources, const model::Model& model,
                                   source::Diagnostics& diagnostics) {
    const auto [use, jal] = UseWriter(sources, model, diagnostics).write();
    return {{fileNameFor(model.name, ".use"), use}, {"behaviour.jal", jal}};
}

} // namespace towtank::formats
