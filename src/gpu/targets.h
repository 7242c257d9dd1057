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

    /// See TargetReader.
    Picture read(frame::TargetId target);
    Patch readChanges(frame::TargetId target);

private:
    struct Slot {
        frame::Target description;
        std::optional<Image> image;
        /// Of a target with several samples, for reading it.
        std::optional<Image> resolved;
        /// The texels as readChanges last saw them, and the buffer for its next copy.
        std::optional<Buffer> seen;
        std::optional<Buffer> spare;
    };

    Image createImage(const frame::Target& description, VkSampleCountFlagBits count) const;
    Buffer createBuffer(const frame::Target& description) const;
    Image& resolve(VkCommandBuffer commands, frame::TargetId target);
    void copy(frame::TargetId target, const Buffer& buffer);

    const Context& context_;
    std::vector<Slot> slots_;
};

} // namespace shadery::gpu
