#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace shadery::gpu {

/// Calls `expired` on another thread, if it is still alive after that many seconds.
class Watchdog {
public:
    Watchdog(double seconds, std::function<void()> expired)
        : thread_([seconds, expired = std::move(expired), ended = ended_.get_future()] {
              if (ended.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::timeout)
                  expired();
          }) {}

    ~Watchdog() { ended_.set_value(); }

private:
    std::promise<void> ended_;
    std::jthread thread_;
};

} // namespace shadery::gpu
