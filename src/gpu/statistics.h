// Counts for each draw of a frame and times for each pass, from the device's queries.
#pragma once

#include "gpu/context.h"

namespace shadery::gpu {

class Statistics {
public:
    Statistics(const Context& context, const frame::Frame& frame);

    /// Outside any pass, before the first draw.
    void reset(VkCommandBuffer commands) const;

    /// Around each of the frame's draws, in order.
    void begin(VkCommandBuffer commands) const;
    void end(VkCommandBuffer commands);

    std::vector<std::vector<DrawStatistics>> read() const;

private:
    VkDevice device_;
    const frame::Frame& frame_;
    std::uint32_t draws_ = 0;
    std::uint32_t next_ = 0;
    QueryPool stages_;
    QueryPool samples_;
};

class Timings {
public:
    Timings(const Context& context, std::uint32_t spans);

    /// Outside any pass, before the first.
    void reset(VkCommandBuffer commands) const;

    /// At the start and the end of each span, in order.
    void mark(VkCommandBuffer commands);

    /// In milliseconds.
    std::vector<double> read() const;

private:
    const Context& context_;
    std::uint32_t marks_;
    std::uint32_t next_ = 0;
    QueryPool times_;
};

} // namespace shadery::gpu
