#include "workspace/all_cores.h"

#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

namespace shadery::workspace {
namespace {

class OnThreeCores : public testing::Test {
protected:
    void SetUp() override { useCores(3); }
    void TearDown() override { useCores(std::thread::hardware_concurrency()); }

    /// Whether that many jobs, inside the one job of an outer call, are ever under way together.
    static bool meet(int count) {
        std::atomic<int> arrived = 0;
        std::atomic<bool> haveMet = true;
        const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(20);
        onAllCores(1, [&](std::size_t) {
            onAllCores(count, [&](std::size_t) {
                for (++arrived; arrived < count && haveMet; std::this_thread::yield())
                    haveMet = haveMet && std::chrono::steady_clock::now() < end;
            });
        });
        return haveMet;
    }
};

TEST_F(OnThreeCores, InnerJobsRunOnceEachAndShareTheCores) {
    std::array<std::atomic<int>, 64> runs{};
    std::atomic<int> running = 0;
    std::atomic<bool> wereTooMany = false;
    onAllCores(8, [&](std::size_t outer) {
        onAllCores(8, [&](std::size_t inner) {
            // A thread that has waited for its helpers goes on at once, so there may be one more for a moment.
            if (++running > 2 * 3)
                wereTooMany = true;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            ++runs[outer * 8 + inner];
            --running;
        });
    });
    for (const std::atomic<int>& count : runs)
        EXPECT_EQ(count, 1);
    EXPECT_FALSE(wereTooMany);
}

TEST_F(OnThreeCores, AFailureEndsTheWorkAndLosesNoCore) {
    std::atomic<int> started = 0;
    const auto failFirst = [&](std::size_t index) {
        ++started;
        if (index == 0)
            throw std::runtime_error("no");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    EXPECT_THROW(onAllCores(10'000, failFirst), std::runtime_error);
    EXPECT_LT(started, 5'000);
    EXPECT_TRUE(meet(3));
}

} // namespace
} // namespace shadery::workspace
