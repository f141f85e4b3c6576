#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace towtank::testing {

/// Calls `work(i)` for each i below `count`, on `jobs` threads; 0 means one for each core.
template <typename Work>
void forEachInParallel(std::size_t count, unsigned jobs, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            work(i);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, jobs == 0 ? std::thread::hardware_concurrency() : jobs)) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace towtank::testing
