#include "core/diagram/views/ObjectDiagram.h"

#include "core/diagram/views/Wording.h"

#include <QHash>

namespace towtank::diagram {
namespace {

using testing::Snapshot;

Change changeOf(Snapshot::Change change) {
    return std::array{Change::None, Change::Created, Change::Changed,
                      Change::Destroyed}[static_cast<std::size_t>(change)];
}

Node nodeOf(const Snapshot::Object& object) {
    const QString className = QString::fromStdString(object.className);
    const QString title = (QString::fromStdString(object.name) + " : " + className).trimmed();
    Node node = {.key = QString::number(object.id) + u':' + className,
                 .compartments = {{{.text = title, .style = Line::Style::Name, .isUnderlined = true}}},
                 .takesBadges = true,
                 .change = changeOf(object.change),
                 .isOffending = object.isOffending,
                 .isGhost = object.isGhost};
    if (object.isGhost) {
        node.compartments.front().push_back({.text = Words::tr("missing"), .isItalic = true});
    }
    std::vector<Line> lines;
    lines.reserve(object.attributes.size() + 1);
    for (const Snapshot::Slot& slot : object.attributes) {
        lines.push_back({.text = QString::fromStdString((slot.isDerived ? "/" : "") + slot.name + " = " + slot.value),
                         .isChanged = slot.isChanged});
    }
    if (object.hiddenLinks > 0) {
        lines.push_back({.text = object.hiddenLinks == 1 ? Words::tr("+ 1 more link…")
                                                         : Words::tr("+ %L1 more links…").arg(object.hiddenLinks),
                         .style = Line::Style::Action});
    }
    if (!lines.empty()) {
        node.compartments.push_back(std::move(lines));
    }
    return node;
}

/// A role that only repeats the class's name, as `products` does for a Product, would be clutter.
QString tellingRole(const std::string& role, const Snapshot::Object& object) {
    const QString text = QString::fromStdString(role);
    const QString className = QString::fromStdString(object.className);
    constexpr qsizetype longestEnding = 3;
    const QString stem = className.endsWith(u'y') ? className.chopped(1) : className;
    const bool repeats = text.startsWith(stem, Qt::CaseInsensitive) && text.size() <= stem.size() + longestEnding &&
                         (text.size() == className.size() || text.endsWith(u's'));
    return repeats && !object.isGhost ? QString() : text;
}

Edge edgeOf(const Snapshot::Link& link, const Snapshot& snapshot) {
    const Snapshot::Object& from = snapshot.objects[link.from];
    const Snapshot::Object& to = snapshot.objects[link.to];
    const auto describe = [](const std::string& role, const Snapshot::Object& object) {
        return role.empty() ? object.name : role + ": " + (object.isGhost ? "?" : object.name);
    };
    const Tip tip = link.isComposite ? Tip::FilledDiamond : link.isShared ? Tip::Diamond : Tip::None;
    return {.from = {link.from, tip, {tellingRole(link.fromRole, from)}},
            .to = {link.to, Tip::None, {tellingRole(link.toRole, to)}},
            .name = {QString::fromStdString(link.association), true},
            .toolTip = QString::fromStdString(link.association + " (" + describe(link.fromRole, from) + ", " +
                                              describe(link.toRole, to) + ")")
                           .trimmed(),
            .change = changeOf(link.change),
            .isOffending = link.isOffending,
            .isMissing = link.isMissing};
}

/// Several links of one association from one object are drawn as a tree, which is named once.
void bundleLinks(Diagram& diagram, const Snapshot& snapshot) {
    QHash<QString, std::vector<Edge*>> fans;
    for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
        const Snapshot::Link& link = snapshot.links[i];
        if (!link.isMissing && link.from != link.to) {
            const QString name = QString::fromStdString('/' + link.association + '/' + link.toRole);
            fans[diagram.nodes[link.from].key + name].push_back(&diagram.edges[i]);
        }
    }
    constexpr std::size_t leastBundled = 3;
    for (const auto& [name, edges] : fans.asKeyValueRange()) {
        for (Edge* edge : edges.size() >= leastBundled ? edges : std::vector<Edge*>()) {
            edge->bundle = name;
            if (edge != edges.front()) {
                edge->name = {};
                edge->from.role = {};
            }
        }
    }
}

} // namespace

Diagram objectDiagram(const Snapshot& snapshot) {
    Diagram diagram = {.isChanging = true};
    for (const Snapshot::Object& object : snapshot.objects) {
        diagram.nodes.push_back(nodeOf(object));
    }
    for (const Snapshot::Link& link : snapshot.links) {
        diagram.edges.push_back(edgeOf(link, snapshot));
        if (snapshot.objects[link.to].isGhost) {
            diagram.nodes[link.to].key = diagram.nodes[link.from].key + u'?' + QString::fromStdString(link.toRole);
        }
    }
    bundleLinks(diagram, snapshot);
    if (snapshot.omitted > 0) {
        diagram.remark = snapshot.omitted == 1 ? Words::tr("1 more object is not shown")
                                               : Words::tr("%L1 more objects are not shown").arg(snapshot.omitted);
    } else if (snapshot.objects.empty()) {
        diagram.remark = Words::tr("There are no objects");
    }
    return diagram;
}

} // namespace towtank::diagram
