// How long the real window takes from a key to the painted result, against the project's targets. Times are the CPU
// time of all its threads and of the layout program.
#include "../workbench/Driver.h"
#include "DebuggerWorkloads.h"
#include "tests/support/UserFolders.h"
#include "ui/common/Theme.h"
#include "ui/diagram/DiagramView.h"

#include <QApplication>

#include <QSpinBox>

#include <sys/resource.h>

using namespace towtank;
using namespace towtank::tests;

namespace {

double millisecondsUsed() {
    double total = 0;
    for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage = {};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            total += 1e3 * static_cast<double>(time.tv_sec) + 1e-3 * static_cast<double>(time.tv_usec);
        }
    }
    return total;
}

template <typename IsShown>
double millisecondsUntil(Driver& user, const char* keys, IsShown isShown) {
    const auto& objects = user.find<ui::DiagramView>("stepObjects");
    const double start = millisecondsUsed();
    Driver::press(keys);
    while (!isShown() || objects.isLayingOut()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    return millisecondsUsed() - start;
}

void measure(std::string_view title, const std::string& test, double target) {
    Sandbox files;
    writeBank(files, test);
    Driver user(files);
    const auto& step = user.find<QSpinBox>("stepNumber");
    fmt::print("{}\n", title);
    report("  from F5 to the drawn end of the test", millisecondsUntil(user, "F5", [&] { return step.value() > 0; }),
           "ms", target);
    std::vector<double> times;
    for (int i = 0; i < 200; ++i) {
        const int before = step.value();
        times.push_back(millisecondsUntil(user, i < 100 ? "F7" : "F11", [&] { return step.value() != before; }));
    }
    std::ranges::sort(times);
    report("  a step either way, median", times[times.size() / 2], "ms", 16);
    report("  a step either way, 95th percentile", times[times.size() * 95 / 100], "ms", 16);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const UserFolders folders;
    const QApplication application(argc, argv);
    ui::Theme().apply();
    measure("a million steps", longTest(), 0);
    measure("100,000 objects", largeTest, 500);
}
