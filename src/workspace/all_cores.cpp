#include "workspace/all_cores.h"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace shadery::workspace {
namespace {

/// Beside the first caller's own.
std::atomic<int>& spareCores() {
    static std::atomic<int> count = static_cast<int>(std::thread::hardware_concurrency()) - 1;
    return count;
}

bool takeSpareCore() {
    for (int spare = spareCores(); spare > 0;)
        if (spareCores().compare_exchange_weak(spare, spare - 1))
            return true;
    return false;
}

/// Counts a core as spare when it ends, however its thread's work does.
struct TakenCore {
    TakenCore() = default;
    TakenCore(const TakenCore&) = delete;
    TakenCore& operator=(const TakenCore&) = delete;
    ~TakenCore() { ++spareCores(); }
};

} // namespace

void useCores(unsigned count) {
    spareCores() = static_cast<int>(count) - 1;
}

void onAllCores(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto help = [&] {
        const TakenCore core;
        for (std::size_t index = next++; index < count; index = next++)
            job(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t index = next++; index < count; index = next++) {
        for (std::size_t wanted = count - index - 1; helpers.size() < wanted && takeSpareCore();)
            helpers.push_back(std::async(std::launch::async, help));
        job(index);
    }
    // This core is spare while it waits.
    ++spareCores();
    for (const std::future<void>& helper : helpers)
        helper.wait();
    --spareCores();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace shadery::workspace
