// A device for many inputs in turn, which goes on after one of them has hung or lost it.
#pragma once

#include "session/drawing.h"

namespace shadery::session {

class TimedDevice {
public:
    /// It starts to open. A timeout of 0 means no limit.
    TimedDevice(gpu::DeviceOptions options, double timeoutSeconds);

    /// Throws RunError if there is no such device.
    std::string name() const { return device_.get()->name(); }

    /// Throws as the device does, and InputError at the timeout.
    gpu::Report execute(const std::shared_ptr<const frame::Frame>& frame, const gpu::ExecuteOptions& options = {});

    /// Whether a frame met the timeout. It may still be running, so the process must end without its destructors.
    bool abandonedFrame() const { return abandonedFrame_; }

private:
    gpu::DeviceOptions options_;
    double timeoutSeconds_;
    OpeningDevice device_;
    bool abandonedFrame_ = false;
};

} // namespace shadery::session
