// A frame's targets on the device, and reading one back.
#pragma once

#include "gpu/memory.h"

namespace shadery::gpu {

class Targets {
public:
    explicit Targets(const Context& context) : context_(context) {}

    /// Keeps the images of the last frame that are still the same, without their contents. Notes a sample count that
    /// the device lacks.
    void reset(const std::vector<frame::Target>& targets, Diagnostics& notes);

    /// Made on first use.
    Image& image(frame::TargetId target);
    VkSampleCountFlagBits samples(frame::TargetId target) const;

    Picture read(frame::TargetId target);

private:
    struct Slot {
        frame::Target description;
        std::optional<Image> image;
    };

    const Context& context_;
    std::vector<Slot> slots_;
};

} // namespace shadery::gpu
