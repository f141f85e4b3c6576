// What the check after one event costs among 2,000 objects and among 100,000, for each way of writing a global rule.
#include "core/testing/Stopwatch.h"
#include "core/testing/session/Session.h"
#include "tests/support/GlobalRules.h"
#include "tests/support/Sandbox.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

using namespace towtank;

namespace {

constexpr int events = 3000;

/// The median. Negative if a check fails, which none should.
double microsecondsPerCheck(const project::Project& project, int size) {
    testing::Session session(project);
    const auto execute = [&session](const std::string& command) {
        return session.execute(session.sources().whole(session.sources().addFile("event", command)));
    };
    bool holds = execute(tests::stockShop(size)) && runtime::Checker::checkChanges(session.world()).empty();
    std::mt19937 random(1);
    std::vector<double> seconds;
    for (int i = 0; i < events; ++i) {
        const std::string code = std::to_string(size + 1 + i);
        holds =
            execute(i % 4 == 0 ? tests::addItem(code) : fmt::format("Item{}.code := {}", 1 + random() % size, code)) &&
            holds;
        const testing::Stopwatch stopwatch;
        holds = runtime::Checker::checkChanges(session.world()).empty() && holds;
        seconds.push_back(stopwatch.seconds());
    }
    std::ranges::sort(seconds);
    return holds ? seconds[events / 2] * 1e6 : -1;
}

} // namespace

int main() {
    std::puts("| Rule | 2,000: µs | 100,000: µs | Ratio |\n|---|--:|--:|--:|");
    for (const char* rule : tests::globalRules()) {
        const tests::Sandbox folder;
        folder.write("model.use", tests::shopModel);
        folder.write("rules.ocl", rule);
        const auto project = folder.load();
        const double small = microsecondsPerCheck(*project, 2000);
        const double large = microsecondsPerCheck(*project, 100'000);
        std::printf("| `%s` | %.2f | %.2f | %.1f |\n", rule, small, large, large / small);
    }
}
