#include "core/report/Imports.h"

#include "core/report/Json.h"
#include "core/report/Text.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::report {
namespace {

using formats::ImportedElement;
using formats::ImportedFile;
using formats::ImportGroup;
using formats::ImportStatus;

/// By their names in JSON.
std::vector<std::pair<std::string, std::size_t>> countsOf(const formats::ModelFacts& facts) {
    return {{"associations", facts.associations},
            {"generalizations", facts.generalizations},
            {"operations", facts.operations},
            {"state_machines", facts.stateMachines},
            {"states", facts.states},
            {"transitions", facts.transitions},
            {"interactions", facts.interactions},
            {"lifelines", facts.lifelines},
            {"messages", facts.messages},
            {"combined_fragments", facts.combinedFragments},
            {"activities", facts.activities}};
}

std::string elementText(const ImportedElement& element) {
    std::string name = source::abridge(element.name, 60);
    std::ranges::replace(name, '\n', ' ');
    return name.empty() ? fmt::format("line {}", element.line) : fmt::format("{} (line {})", name, element.line);
}

std::string groupText(const ImportGroup& group, bool listsAll) {
    constexpr std::size_t mostShown = 3;
    const std::string heading = fmt::format("    {:>5} {}{}", group.elements.size(), group.kind,
                                            group.reason.empty() ? "" : ", as " + group.reason);
    if (listsAll) {
        return heading + "\n            " + source::join(group.elements, "\n            ", elementText) + "\n";
    }
    const std::span shown(group.elements.data(), std::min(group.elements.size(), mostShown));
    return fmt::format("{}: {}{}\n", heading, source::join(shown, ", ", elementText),
                       shown.size() < group.elements.size() ? ", ..." : "");
}

std::string fileText(const ImportedFile& file, const source::SourceSet& sources, bool listsAll) {
    std::string text = fmt::format("{}{}{}\n", sources.path(file.file), file.tool.empty() ? "" : ", from " + file.tool,
                                   file.isSibling ? ", read because another file refers to it" : "");
    for (const ImportGroup& group : file.groups) {
        if (&group == file.groups.data() || (&group - 1)->status != group.status) {
            text += fmt::format("  {}\n", formats::nameOf(group.status));
        }
        text += groupText(group, listsAll);
    }
    return text + "\n";
}

QJsonObject groupJson(const ImportGroup& group, bool listsAll) {
    QJsonObject object = {{"status", toJson(formats::nameOf(group.status))},
                          {"kind", toJson(group.kind)},
                          {"reason", toJson(group.reason)},
                          {"count", static_cast<qint64>(group.elements.size())}};
    if (listsAll || group.status != ImportStatus::Read) {
        // Two lists take a fraction of the memory that an object for each element would.
        object["names"] = toJsonArray(group.elements, [](const ImportedElement& one) { return toJson(one.name); });
        object["lines"] = toJsonArray(group.elements, [](const ImportedElement& one) { return one.line; });
    }
    return object;
}

} // namespace

std::string importText(const formats::ImportReport& report, const source::SourceSet& sources, bool listsAll) {
    std::string text;
    for (const ImportedFile& file : report.files) {
        text += fileText(file, sources, listsAll);
    }
    text += fmt::format("classes: {}", report.facts.classes.size());
    for (auto& [name, count] : countsOf(report.facts)) {
        std::ranges::replace(name, '_', ' ');
        text += count > 0 ? fmt::format(", {}: {}", name, count) : "";
    }
    return printable(fmt::format("{}\n{} read, {} ignored, {} unresolved\n", text, report.count(ImportStatus::Read),
                                 report.count(ImportStatus::Ignored), report.count(ImportStatus::Unresolved)));
}

QJsonObject importJson(const formats::ImportReport& report, const source::SourceSet& sources, bool listsAll) {
    const auto fileJson = [&](const ImportedFile& file) {
        return QJsonObject{{"file", toJson(sources.path(file.file))},
                           {"tool", toJson(file.tool)},
                           {"sibling", file.isSibling},
                           {"groups", toJsonArray(file.groups, [listsAll](const ImportGroup& group) {
                                return groupJson(group, listsAll);
                            })}};
    };
    QJsonObject object = {{"classes", toJsonArray(report.facts.classes, toJson)},
                          {"fragment_operators", toJsonArray(report.facts.fragmentOperators, toJson)},
                          {"files", toJsonArray(report.files, fileJson)}};
    for (const auto& [name, count] : countsOf(report.facts)) {
        object[QString::fromStdString(name)] = static_cast<qint64>(count);
    }
    return object;
}

} // namespace towtank::report
