#include "core/diagram/views/ClassDiagram.h"

#include "core/diagram/views/Wording.h"
#include "core/model/Model.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

using model::Aggregation;
using model::Association;
using model::AssociationEnd;
using model::Classifier;
using model::ClassifierKind;

/// By `ClassifierKind`.
constexpr std::array<std::string_view, 6> keywords = {"", "interface", "signal", "", "dataType", "enumeration"};

std::string typeText(const model::Property& attribute) {
    if (attribute.multiplicity.upper() > 1 && attribute.type->isCollection()) {
        const model::CollectionKind kind = attribute.type->collection;
        const std::string modifiers = model::isOrdered(kind) ? (model::isUnique(kind) ? "ordered" : "sequence")
                                                             : (model::isUnique(kind) ? "" : "nonunique");
        return attribute.type->element->name() + " [" + attribute.multiplicity.text() + "]" +
               enclosed(" {", modifiers, "}");
    }
    return attribute.type->name();
}

/// Whether `first` should be drawn above `second`: a whole above its parts, and one above many.
bool goesAbove(const AssociationEnd& first, const AssociationEnd& second) {
    const auto rank = [](const AssociationEnd& end) {
        return std::tuple(end.aggregation != Aggregation::None, end.isNavigable, end.multiplicity.upper() > 1);
    };
    return rank(first) <= rank(second);
}

class ClassDrawer {
public:
    ClassDrawer(const model::Model& model, const source::SourceSet& sources, const std::vector<std::string>* package)
        : model_(model), sources_(sources), package_(package), nodes_(model.classifiers().size()) {}

    Diagram draw() {
        for (const Classifier& classifier : model_.classifiers()) {
            if (isInFull(classifier)) {
                nodeOf(classifier);
                addGeneralizations(classifier);
            }
        }
        for (const Association& association : model_.associations()) {
            if (std::ranges::any_of(association.ends, [this](const auto& end) { return isInFull(*end.type); }) ||
                (association.linkClass != nullptr && isInFull(*association.linkClass))) {
                addAssociation(association);
            }
        }
        if (diagram_.nodes.empty()) {
            diagram_.remark = Words::tr("The model has no classes");
        }
        makeKeysUnique(diagram_);
        // The more lines, the more lanes between the rows.
        constexpr std::size_t edgesPerLane = 40;
        diagram_.rowGap += pitch * static_cast<int>(std::min<std::size_t>(diagram_.edges.size() / edgesPerLane, 12));
        return std::move(diagram_);
    }

private:
    [[nodiscard]] bool isInFull(const Classifier& classifier) const {
        return classifier.kind != ClassifierKind::Link && !classifier.isImported &&
               (package_ == nullptr || classifier.package == *package_);
    }

    std::size_t nodeOf(const Classifier& classifier) {
        std::optional<std::size_t>& index = nodes_[classifier.id];
        if (!index) {
            index = diagram_.nodes.size();
            diagram_.nodes.push_back(describe(classifier));
        }
        return *index;
    }

    [[nodiscard]] Node describe(const Classifier& classifier) const {
        std::vector<Line> header;
        if (const std::string_view keyword = keywords.at(static_cast<std::size_t>(classifier.kind)); !keyword.empty()) {
            header.push_back(keywordLine(std::string(keyword)));
        }
        header.push_back(nameLine(classifier.name));
        header.back().isItalic = classifier.isAbstract && classifier.kind != ClassifierKind::Interface;
        const bool isAmbiguous = model_.classifiersNamed(classifier.name).size() > 1;
        if ((!isInFull(classifier) || isAmbiguous) && !classifier.package.empty()) {
            header.push_back(
                {Words::tr("(from %1)").arg(QString::fromStdString(classifier.package.back())), Line::Style::Faint});
        }
        Node node = {.key = QString::fromStdString(classifier.qualifiedName()),
                     .compartments = {std::move(header)},
                     .location = sources_.locate(classifier.range)};
        if (isInFull(classifier)) {
            node.compartments.push_back(attributesOf(classifier));
            node.compartments.push_back(operationsOf(classifier));
            while (node.compartments.back().empty()) {
                node.compartments.pop_back();
            }
        }
        return node;
    }

    [[nodiscard]] std::vector<Line> attributesOf(const Classifier& classifier) const {
        std::vector<Line> lines;
        std::ranges::transform(classifier.literals, std::back_inserter(lines), plainLine);
        for (const model::Property* property : classifier.properties) {
            if (property->kind != model::PropertyKind::Attribute || property->isDefinition || property->name.empty()) {
                continue;
            }
            const auto initial = std::ranges::find(classifier.initialValues, property, &model::InitialValue::property);
            const std::string value = initial == classifier.initialValues.end() || !initial->code.range.isKnown()
                                          ? ""
                                          : source::abridge(sources_.excerpt(initial->code.range), 30);
            const bool isDerived = property->isDerived || property->derivation != nullptr;
            Line& line = lines.emplace_back(plainLine((isDerived ? "/" : "") + property->name + " : " +
                                                      typeText(*property) + enclosed(" = ", value) +
                                                      (property->isReadOnly && !isDerived ? " {readOnly}" : "")));
            line.isUnderlined = property->isStatic;
            line.location = sources_.locate(property->range);
        }
        return lines;
    }

    [[nodiscard]] std::vector<Line> operationsOf(const Classifier& classifier) const {
        std::vector<Line> lines;
        for (const model::Operation* operation : classifier.operations) {
            if (!operation->isDefinition && operation->derives == nullptr) {
                Line& line = lines.emplace_back(plainLine(operation->signature()));
                line.isItalic = operation->isAbstract;
                line.isUnderlined = operation->isStatic;
                const bool hasBody = operation->body && operation->body->range.isKnown();
                line.location = sources_.locate(hasBody ? operation->body->range : operation->range);
            }
        }
        return lines;
    }

    void addGeneralizations(const Classifier& classifier) {
        for (const Classifier* general : classifier.generals) {
            const bool isRealization =
                general->kind == ClassifierKind::Interface && classifier.kind != ClassifierKind::Interface;
            diagram_.edges.push_back({.from = {nodeOf(classifier)},
                                      .to = {nodeOf(*general), Tip::Triangle},
                                      .flow = Edge::Flow::Up,
                                      .isDashed = isRealization,
                                      .bundle = QString::number(general->id) + (isRealization ? "r" : "g"),
                                      .weight = 4,
                                      .location = sources_.locate(classifier.range)});
        }
    }

    EdgeEnd endOf(const AssociationEnd& end) {
        const std::string role = end.hasImplicitRole ? "" : end.role;
        return {.node = nodeOf(*end.type),
                .role = labelOf({enclosed(end.derivation || end.isUnion ? "/" : "", role)}),
                .multiplicity = labelOf({end.multiplicity.text() + (end.isOrdered ? "\n{ordered}" : "")})};
    }

    /// UML draws a diamond and a qualifier at the end opposite to the one that has them.
    EdgeEnd endOf(const AssociationEnd& end, const AssociationEnd& opposite) {
        EdgeEnd drawn = endOf(end);
        drawn.tip = opposite.aggregation == Aggregation::Composite ? Tip::FilledDiamond
                    : opposite.aggregation == Aggregation::Shared  ? Tip::Diamond
                    : end.isNavigable && !opposite.isNavigable     ? Tip::Arrow
                                                                   : Tip::None;
        drawn.qualifier = labelOf({source::join(opposite.qualifiers, "\n", [](const model::Parameter& qualifier) {
            return qualifier.name + " : " + qualifier.type->name();
        })});
        return drawn;
    }

    void addAssociation(const Association& association) {
        const bool hasClass = association.linkClass != nullptr && association.linkClass->kind != ClassifierKind::Link;
        // Tools make up names of the form A_role_role, and do not show them.
        const bool showsName = !hasClass && !association.name.starts_with("A_");
        const Label name = labelOf({showsName ? association.name : ""});
        const Edge plain = {.toolTip = QString::fromStdString(association.displayName()),
                            .location = sources_.locate(association.range)};
        Edge toClass = plain;
        if (association.ends.size() == 2) {
            const std::size_t upper = goesAbove(association.ends[0], association.ends[1]) ? 0 : 1;
            Edge edge = plain;
            edge.from = endOf(association.ends[upper], association.ends[1 - upper]);
            edge.to = endOf(association.ends[1 - upper], association.ends[upper]);
            edge.name = name;
            edge.weight = hasClass ? 4 : 1;
            toClass.to.node = edge.from.node;
            toClass.toEdge = diagram_.edges.size();
            diagram_.edges.push_back(std::move(edge));
        } else {
            toClass.to.node = diagram_.nodes.size();
            diagram_.nodes.push_back({.key = QString::fromStdString("<>" + association.displayName()),
                                      .shape = Shape::Diamond,
                                      .caption = name,
                                      .location = plain.location});
            for (std::size_t i = 0; i < association.ends.size(); ++i) {
                Edge edge = plain;
                (i == 0 ? edge.from : edge.to) = endOf(association.ends[i]);
                (i == 0 ? edge.to : edge.from) = {toClass.to.node};
                diagram_.edges.push_back(std::move(edge));
            }
        }
        if (hasClass) {
            toClass.from.node = nodeOf(*association.linkClass);
            toClass.isDashed = true;
            diagram_.edges.push_back(std::move(toClass));
        }
    }

    const model::Model& model_;
    const source::SourceSet& sources_;
    const std::vector<std::string>* package_;
    /// By classifier.
    std::vector<std::optional<std::size_t>> nodes_;
    Diagram diagram_;
};

} // namespace

Diagram classDiagram(const model::Model& model, const source::SourceSet& sources,
                     const std::vector<std::string>* package) {
    return ClassDrawer(model, sources, package).draw();
}

} // namespace towtank::diagram
