#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace shadery::workspace {

/// Calls `job` with each index below `count`, in no order. What one throws is thrown here, once all have ended.
template <typename Job>
void onAllCores(std::size_t count, const Job& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            job(index);
    };
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count))
        workers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace shadery::workspace
