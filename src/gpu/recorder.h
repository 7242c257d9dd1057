// Turns a frame's draws into Vulkan commands.
#pragma once

#include "gpu/descriptors.h"
#include "gpu/executor.h"
#include "gpu/statistics.h"

#include <span>

namespace shadery::gpu {

/// A pass, or those of its draws that fit into one submission.
struct Stretch {
    std::size_t pass = 0;
    std::span<const frame::Draw> draws;
    bool startsPass = true;
};

using Submission = std::vector<Stretch>;

struct Recording {
    Resources& resources;
    const frame::Frame& frame;
    Descriptors& descriptors;
    /// Either may be null.
    Statistics* statistics = nullptr;
    Timings* timings = nullptr;
    bool rasterises = true;
};

void record(const Recording& recording, const Submission& stretches, VkCommandBuffer commands);

} // namespace shadery::gpu
