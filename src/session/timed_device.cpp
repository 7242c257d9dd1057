#include "session/timed_device.h"

#include <chrono>
#include <thread>

namespace shadery::session {

TimedDevice::TimedDevice(gpu::DeviceOptions options, double timeoutSeconds)
    : options_(std::move(options)), timeoutSeconds_(timeoutSeconds), device_(openDevice(options_)) {}

/// A device that fails is dropped for another. Vulkan cannot stop a shader, so one that is stuck is left to a thread of
/// its own.
gpu::Report TimedDevice::execute(const std::shared_ptr<const frame::Frame>& frame, const gpu::ExecuteOptions& options) {
    device_.wait();
    std::packaged_task<gpu::Report()> task(
        [device = device_, frame, options] { return device.get()->execute(*frame, options); });
    std::future<gpu::Report> outcome = task.get_future();
    std::thread thread(std::move(task));
    const std::chrono::duration<double> timeout(timeoutSeconds_);
    try {
        if (timeoutSeconds_ > 0 && outcome.wait_for(timeout) == std::future_status::timeout) {
            thread.detach();
            abandonedFrame_ = true;
            throw timeoutError(*frame, timeoutSeconds_);
        }
        thread.join();
        return outcome.get();
    } catch (...) {
        device_ = std::async(std::launch::deferred, [how = options_] { return std::make_unique<gpu::Device>(how); });
        throw;
    }
}

} // namespace shadery::session
