// How fast the debugger moves and how much its history takes, against the project's targets. Times are CPU time.
#include "DebuggerWorkloads.h"
#include "core/debug/Debugger.h"
#include "core/project/Project.h"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <random>

using namespace towtank;
using namespace towtank::debug;
using namespace towtank::tests;

namespace {

template <typename Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double residentBytes() {
    malloc_trim(0);
    double reserved = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> reserved >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

struct Bank {
    explicit Bank(const std::string& test) {
        writeBank(files, test);
        project = files.load();
    }

    tests::Sandbox files;
    std::shared_ptr<const project::Project> project;
};

/// Each move includes working out what the window shows.
void measureMoves(Debugger& debugger) {
    const Step last = debugger.timeline().lastStep;
    const auto timed = [&](auto move) {
        return millisecondsOf([&] {
            move();
            std::ignore = debugger.moment({});
        });
    };
    std::mt19937 random(1);
    double step = 0;
    double jump = 0;
    for (int round = 0; round < 40; ++round) {
        const Step target = round < 4 ? round % 2 * last : static_cast<Step>(random() % last);
        jump = std::max(jump, timed([&] { debugger.goTo(target); }));
        for (const Direction direction : {Direction::Backwards, Direction::Forwards}) {
            step = std::max(step, timed([&] { debugger.move(Stride::Into, direction); }));
        }
    }
    report("  slowest step, either way", step, "ms", 16);
    report("  slowest jump, end to end included", jump, "ms", 100);
    debugger.goTo(last);
    debugger.setBreakpoints({{.kind = Breakpoint::Kind::Write, .name = "Customer::name"}});
    report("  reverse continue through all of it, with a watchpoint",
           timed([&] { debugger.move(Stride::Continue, Direction::Backwards); }), "ms");
}

void measureLongRun() {
    const Bank bank(longTest());
    std::unique_ptr<Debugger> debugger;
    const double before = residentBytes();
    const double recording = millisecondsOf([&] { debugger = Debugger::open(*bank.project, "run", {}); });

    fmt::print("{} steps, verdict {}\n", debugger->timeline().lastStep, nameOf(debugger->result().verdict));
    report("  first run", recording, "ms");
    measureMoves(*debugger);
    debugger->goToFailure(0);
    report("  memory for each write, after all that", (residentBytes() - before) / (4.0 * transfers), "bytes", 100);
}

void measureLargeState() {
    const Bank bank(largeTest);
    std::unique_ptr<Debugger> debugger;
    Moment moment;
    const double total = millisecondsOf([&] {
        debugger = Debugger::open(*bank.project, "run", {});
        debugger->goToFailure(0);
        moment = debugger->moment({});
    });
    fmt::print("{} objects, {} steps, verdict {}\n", moment.snapshot.objects.size() + moment.snapshot.omitted,
               moment.step, nameOf(debugger->result().verdict));
    report("  from the test's start to its failure's snapshot", total, "ms", 500);
    report("  then the status of all rules", millisecondsOf([&] { std::ignore = debugger->rules({}); }), "ms");
    measureMoves(*debugger);
}

} // namespace

int main() {
    measureLongRun();
    measureLargeState();
}
