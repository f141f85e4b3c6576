#include "core/debug/explore/TestWriter.h"

#include "core/debug/explore/Spelling.h"
#include "core/debug/explore/Transcriber.h"
#include "core/source/Spelling.h"
#include "core/testing/session/Session.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::Value;

constexpr std::size_t mostPinned = 50;
constexpr std::size_t mostLines = 10'000;

class Page {
public:
    void open(std::string_view heading) {
        add(heading.empty() ? "{" : fmt::format("{} {{", heading));
        ++depth_;
    }
    void close() {
        --depth_;
        add("}");
    }
    void add(std::string_view line) { text_.append(2 * depth_, ' ').append(line).append("\n"); }

    void addStatements(std::span<const TestLine> lines) {
        for (const TestLine& line : lines) {
            add(line.variable.empty() ? line.action + ";"
                                      : fmt::format("{} {} = {};", line.type, line.variable, line.action));
            addOracle(line.oracle);
        }
    }

    /// Its variables must outlive the block.
    void addAsOneEvent(std::span<const TestLine> lines) {
        if (lines.size() < 2) {
            return addStatements(lines);
        }
        for (const TestLine& line : lines) {
            if (!line.variable.empty()) {
                add(fmt::format("{} {};", line.type, line.variable));
            }
        }
        open({});
        for (const TestLine& line : lines) {
            add((line.variable.empty() ? "" : line.variable + " = ") + line.action + ";");
            addOracle(line.oracle);
        }
        close();
    }

    void addOracle(std::string_view condition) {
        if (!condition.empty()) {
            add(fmt::format("oracle {{ {} }}", condition));
        }
    }

    /// As many to an oracle as fit on a line.
    void addOracles(std::span<const std::string> conditions) {
        constexpr std::size_t width = 85;
        std::string joined;
        for (const std::string& condition : conditions) {
            if (joined.size() + condition.size() > width) {
                addOracle(std::exchange(joined, {}));
            }
            joined += (joined.empty() ? "" : " and ") + condition;
        }
        addOracle(joined);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    std::size_t depth_ = 0;
};

/// Each link is pinned from one of its ends only.
std::vector<std::string> pinsOf(const runtime::Store& store, const TestNames& names, const Value& object) {

    std::vector<std::string> pins;
    for (const model::Property* property : nameablePropertiesOf(store.classOf(object))) {
        const bool isPinned =
            property->kind == model::PropertyKind::Attribute
                ? !property->redefined
                : property->joinsTwoEnds() && !property->isComputed() && property->origin < property->end;
        if (isPinned) {
            pins.push_back(names.pin(*names.variableOf(object) + "." + oclName(property->name),
                                     runtime::Reader(store).get(object, *property)));
        }
    }
    return pins;
}

void pinState(const runtime::Store& store, TestNames& names, std::vector<TestLine>& lines, Page& page) {
    const std::span<const Value> all = runtime::elementsOf(store[runtime::Store::everyObject]);
    const std::span<const Value> pinned = all.first(std::min(all.size(), mostPinned));
    lines.clear();
    for (const Value& object : pinned) {
        names.reach(object);
    }
    page.addStatements(lines);
    std::vector<std::string> counts;
    for (const model::Classifier& classifier : store.program().model->classifiers()) {
        const auto isOwn = [&classifier](const Value& object) { return object.classifier() == classifier.id; };
        if (classifier.kind != model::ClassifierKind::Link && std::ranges::any_of(store.objects(), isOwn)) {
            counts.push_back(fmt::format("{}.allInstances()->size() = {}", oclType(*store.program().model, classifier),
                                         runtime::elementsOf(store[runtime::Store::extentCell(classifier)]).size()));
        }
    }
    page.addOracles(counts);
    for (const Value& object : pinned) {
        if (names.variableOf(object) != nullptr) {
            page.addOracles(pinsOf(store, names, object));
        }
    }
}

} // namespace

WrittenTest writeTest(const project::Project& project, std::string_view name, std::span<const std::string> commands) {
    testing::Session session(project);
    const runtime::Store& store = session.world().store;
    std::vector<TestLine> lines;
    TestNames names(store, lines);
    Transcriber transcriber(store, names, lines);
    session.observe(&transcriber);

    // Where in the lines all rules hold, and the last such place before any call.
    std::vector<std::size_t> ends;
    std::size_t prefixEnd = 0;
    for (const std::string& command : commands) {
        if (!session.execute(session.sources().whole(session.sources().addFile({}, command)))) {
            return {.problem = fmt::format("'{}' cannot be done again", command)};
        }
        if (!transcriber.obstacle().empty()) {
            return {.problem =
                        fmt::format("a test has no way to name {}, which '{}' needs", transcriber.obstacle(), command)};
        }
        if (lines.size() > mostLines) {
            return {.problem = fmt::format("the test would have more than {} statements", mostLines)};
        }
        if (session.checkBriefly().holds()) {
            ends.push_back(lines.size());
            prefixEnd = transcriber.hasCalled() ? prefixEnd : lines.size();
        }
    }
    ends.push_back(lines.size());

    Page page;
    page.open("test " + (jalName(name) == name ? std::string(name) : quoted(name, '"')));
    if (prefixEnd > 0) {
        page.open("prefix");
        page.addStatements(std::span(lines).first(prefixEnd));
        page.close();
    }
    std::size_t written = prefixEnd;
    for (const std::size_t end : ends) {
        if (end > written) {
            page.addAsOneEvent(std::span(lines).subspan(written, end - written));
            written = end;
        }
    }
    pinState(store, names, lines, page);
    page.close();
    return {page.text()};
}

} // namespace towtank::debug
