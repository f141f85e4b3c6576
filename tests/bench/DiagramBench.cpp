// How long diagrams take to appear: a step of the debugger, a failure's first picture, and a large class diagram.

#include "core/diagram/views/ClassDiagram.h"
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"
#include "ui/diagram/DiagramView.h"

#include <QApplication>
#include <QSignalSpy>

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>

namespace {

using namespace towtank;
using testing::Snapshot;

/// Of this program and of the layout processes that have ended.
double cpuMilliseconds() {
    double total = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage = {};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            total += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
        }
    }
    return total;
}

/// From asking for a diagram until it is painted.
template <typename Show>
void report(const char* what, ui::DiagramView& view, int times, Show show) {
    std::vector<double> taken;
    for (int i = 0; i < times; ++i) {
        const double start = cpuMilliseconds();
        show(i);
        if (view.isLayingOut()) {
            QSignalSpy(&view, &ui::DiagramView::layoutFinished).wait(120'000);
        }
        view.viewport()->repaint();
        taken.push_back(cpuMilliseconds() - start);
    }
    std::ranges::sort(taken);
    fmt::print("{:<44} median {:7.1f} ms, worst {:7.1f} ms of CPU\n", what, taken[taken.size() / 2], taken.back());
}

/// A bank with customers, each of whom shares an account with the next.
void addObject(Snapshot& state) {
    const std::size_t index = state.objects.size();
    const bool isAccount = index % 2 == 0;
    state.objects.push_back(
        {.id = static_cast<std::uint32_t>(index),
         .name = fmt::format("o{}", index),
         .className = index == 0  ? "Bank"
                      : isAccount ? "Account"
                                  : "Customer",
         .attributes = {{"number", std::to_string(index)}, {"name", "'some name'"}, {"total", "0"}}});
    if (index > 0) {
        state.links.push_back(
            {.association = isAccount ? "Owns" : "Serves", .from = isAccount ? index - 1 : 0, .to = index});
    }
    if (index > 1 && !isAccount) {
        state.links.push_back({.association = "Signs", .from = index, .to = index - 1, .fromRole = "deputy"});
    }
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ui::DiagramView view;
    view.setLayoutProgram({tests::programPath("towtank-layout")});
    view.resize(1000, 700);
    view.show();
    QApplication::processEvents();

    // The first text loads the fonts.
    view.showSnapshot({.objects = {{.name = "first"}}});
    view.viewport()->repaint();
    view.clear();

    Snapshot state;
    report("a step that adds an object, up to 30", view, 30, [&](int) {
        addObject(state);
        view.showSnapshot(state);
    });
    report("a step that changes a slot of 30 objects", view, 100, [&](int i) {
        state.objects[i % 30].attributes[2] = {"total", std::to_string(i * 1001), false, true};
        view.showSnapshot(state);
    });
    report("30 objects, laid out afresh", view, 5, [&](int) {
        view.clear();
        view.showSnapshot(state);
    });

    report("a jump that replaces 40 links among them", view, 10, [&](int round) {
        state.links.clear();
        for (std::size_t i = 0; i < 40; ++i) {
            state.links.push_back({.association = "Knows", .from = i % 30, .to = (i * 7 + round) % 30});
        }
        view.showSnapshot(state);
    });

    std::string text = "model Large\nclass C0 end\n";
    for (int i = 1; i < 250; ++i) {
        text += fmt::format("class C{0} < C{1} attributes a{0} : Integer end\n"
                            "association A{0} between C{0}[*] role from{0} C{2}[1] role to{0} end\n",
                            i, i / 4, i - 1 - (i * 7) % std::min(i, 9));
    }
    const tests::Sandbox sandbox;
    sandbox.write("large.use", QByteArray::fromStdString(text));
    const auto project = sandbox.load();
    report("250 classes and 498 lines, laid out afresh", view, 1, [&](int) {
        view.clear();
        view.showDiagram(diagram::classDiagram(project->model(), project->sources()));
    });
    report("the same, painted again", view, 10, [](int) {});
}
