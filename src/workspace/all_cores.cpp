#include "workspace/all_cores.h"

#include <atomic>
#include <exception>
#include <future>
#include <mutex>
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

} // namespace

void useCores(unsigned count) {
    spareCores() = static_cast<int>(count) - 1;
}

void onAllCores(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag hasFailed;
    const auto run = [&](std::size_t index) {
        try {
            job(index);
        } catch (...) {
            next = count;
            std::call_once(hasFailed, [&] { failure = std::current_exception(); });
        }
    };
    const auto help = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            run(index);
        ++spareCores();
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t index = next++; index < count; index = next++) {
        while (helpers.size() < count - index - 1 && takeSpareCore())
            helpers.push_back(std::async(std::launch::async, help));
        run(index);
    }
    // This core is spare while it waits.
    ++spareCores();
    helpers.clear();
    --spareCores();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace shadery::workspace
