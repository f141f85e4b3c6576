#include "core/formats/xmi/Reporting.h"

#include "core/formats/xmi/document/Document.h"
#include "core/model/behaviour/Behaviours.h"

namespace towtank::formats {
namespace {

class Groups {
public:
    void add(ImportStatus status, std::string_view kind, std::string_view reason, ImportedElement element) {
        groups_[{status, kind, reason}].push_back(std::move(element));
    }

    [[nodiscard]] std::vector<ImportGroup> finish() {
        std::vector<ImportGroup> groups;
        for (auto& [key, elements] : groups_) {
            const auto place = [](const ImportedElement& one) { return std::tie(one.range.begin, one.name); };
            std::ranges::sort(elements, {}, place);
            elements.erase(std::ranges::unique(elements, {}, place).begin(), elements.end());
            const auto& [status, kind, reason] = key;
            groups.push_back({status, std::string(kind), std::string(reason), std::move(elements)});
        }
        return groups;
    }

private:
    std::map<std::tuple<ImportStatus, std::string_view, std::string_view>, std::vector<ImportedElement>> groups_;
};

} // namespace

namespace xmi {
namespace {

/// It is no more than a detail of its owner, and shares its fate.
bool isDetail(const Element& element) {
    return !element.address.empty() || element.kind.empty() ||
           isAnyOf(element.feature, {"lowerValue", "upperValue", "specification", "multiplicity", "weight"});
}

std::string_view reasonFor(const Element& element) {
    if (const auto given = element.document->reasons.find(&element); given != element.document->reasons.end()) {
        return given->second;
    }
    return element.is(toolData)    ? "it is the tool's own data, such as layout"
           : element.is("Comment") ? "it is documentation"
                                   : "tests have no use for it";
}

void sweep(const Element& element, bool isInIgnored, Groups& groups) {
    if (element.isRead ? element.is(toolData) : isDetail(element)) {
        return;
    }
    if (element.isRead) {
        groups.add(ImportStatus::Read, element.kind, {}, {element.label(), element.line, element.range()});
    } else if (!isInIgnored) {
        groups.add(ImportStatus::Ignored, element.kind, reasonFor(element),
                   {element.label(), element.line, element.range()});
    }
    for (const Element* child : element.isToolData ? std::span<Element* const>() : element.children) {
        sweep(*child, !element.isRead, groups);
    }
}

} // namespace

void count(const Element& element, ModelFacts& facts) {
    const auto tally = [&element](std::size_t& total, Words kinds) { total += element.isAny(kinds) ? 1 : 0; };
    if (element.isAny({"Class", "AssociationClass"}) && !element.name.empty()) {
        facts.classes.emplace(element.name);
    }
    tally(facts.associations, {"Association", "AssociationClass"});
    tally(facts.generalizations, {"Generalization"});
    tally(facts.operations, {"Operation"});
    tally(facts.stateMachines, {"StateMachine", "ProtocolStateMachine"});
    tally(facts.interactions, {"Interaction"});
    tally(facts.lifelines, {"Lifeline"});
    tally(facts.messages, {"Message"});
    tally(facts.activities, {"Activity"});
    if (element.isAny({"CombinedFragment", "ConsiderIgnoreFragment"})) {
        ++facts.combinedFragments;
        facts.fragmentOperators.emplace(element.find("interactionOperator") ? element.value("interactionOperator")
                                                                            : "seq");
    }
    if (element.isAny({"State", "Transition", "ProtocolTransition"}) &&
        element.enclosing({"StateMachine", "ProtocolStateMachine"}) != nullptr) {
        ++(element.is("State") ? facts.states : facts.transitions);
    }
}

ImportedFile reportOn(Document& document) {
    Groups groups;
    for (const Element* outermost : document.root().children) {
        for (const Element* element :
             outermost->is("XMI") ? std::span<const Element* const>(outermost->children) : std::span(&outermost, 1)) {
            sweep(*element, false, groups);
        }
    }
    for (const Document::Unresolved& missing : document.unresolved) {
        const std::string reason =
            "its " + std::string(missing.feature) + " '" + std::string(missing.link.address) + "' cannot be found";
        groups.add(ImportStatus::Unresolved, missing.owner->kind, document.keep(reason),
                   {missing.owner->label(), missing.link.site->line, missing.link.site->range()});
    }
    return {document.file, document.tool, document.isSibling, groups.finish()};
}

} // namespace xmi

void reportOnUseFile(const model::Model& model, const source::SourceSet& sources, source::FileId file,
                     ImportReport& report) {
    Groups groups;
    ModelFacts& facts = report.facts;
    // Returns how many that adds: 1, or 0 for one of another file.
    const auto list = [&](std::string_view kind, std::string name, source::Range range) -> std::size_t {
        if (range.file == file) {
            groups.add(ImportStatus::Read, kind, {}, {std::move(name), sources.locate(range).line, range});
        }
        return range.file == file ? 1 : 0;
    };
    for (const model::Classifier& classifier : model.classifiers()) {
        using enum model::ClassifierKind;
        const std::string_view kind = classifier.kind == Enumeration ? "Enumeration"
                                      : classifier.kind == DataType  ? "DataType"
                                      : classifier.kind == Signal    ? "Signal"
                                                                     : "Class";
        if (classifier.kind != Link && list(kind, classifier.name, classifier.range) > 0) {
            facts.generalizations += classifier.generals.size();
            if (classifier.kind == Class) {
                facts.classes.insert(classifier.name);
            }
        }
    }
    for (const model::Property& property : model.properties()) {
        if (property.association == nullptr && !property.name.empty()) {
            list("Property", property.qualifiedName(), property.range);
        }
    }
    for (const model::Operation& operation : model.operations()) {
        facts.operations += operation.isDefinition ? 0 : list("Operation", operation.qualifiedName(), operation.range);
    }
    for (const model::Association& association : model.associations()) {
        facts.associations += list("Association", association.name, association.range);
    }
    for (const model::Constraint& constraint : model.constraints()) {
        list("Constraint", constraint.qualifiedName(), constraint.range);
    }
    for (const model::StateMachine& machine : model.behaviours().stateMachines) {
        if (list("StateMachine", machine.name, machine.range) > 0) {
            ++facts.stateMachines;
            facts.states += std::ranges::count(machine.vertices, model::VertexKind::State, &model::Vertex::kind);
            facts.transitions += machine.transitions.size();
        }
    }
    report.files.push_back({.file = file, .tool = "USE", .groups = groups.finish()});
}

} // namespace towtank::formats
