// A frame's textures on the device.
#pragma once

#include "gpu/memory.h"
#include "gpu/programs.h"

#include <map>
#include <set>

namespace shadery::gpu {

/// `view` has numbers for its counts.
Subresources subresourcesOf(const frame::View& view);

class FrameTextures {
public:
    explicit FrameTextures(const Context& context) : context_(context) {}

    /// Keeps the images of the last frame that are still the same, without their contents. Shaders write those in
    /// `storage`. Notes a sample count that the device lacks.
    void reset(const frame::Frame& frame, const std::set<frame::TextureId>& storage, Diagnostics& notes);

    /// Comes before each use. The first makes the image and gives it what it starts the frame with, unless the use
    /// has `replaced` all of it.
    Image& prepare(VkCommandBuffer commands, frame::TextureId id, std::optional<frame::View> replaced = {});

    /// Needs no images.
    PassFormats formatsOf(const frame::Raster& raster) const;

    /// Once it is prepared.
    Image& operator[](frame::TextureId id) { return *slots_[id].image; }

    /// Saves the kept textures for the frames that follow, and forgets those that this one lacks.
    void advance();
    void forgetKept() { saved_.clear(); }

    /// See ResourceReader.
    Picture read(const frame::View& view);
    Patch readChanges(frame::TextureId id);

private:
    struct Slot {
        frame::Texture description;
        bool isStorage = false;
        bool isPrepared = false;
        std::optional<Image> image;
        /// Of a texture with several samples, for reading it.
        std::optional<Image> resolved;
        /// The texels as readChanges last saw them, and the buffer for its next copy.
        std::optional<Buffer> seen;
        std::optional<Buffer> spare;
    };

    /// A copy, so that a frame can run many times from the same start.
    struct Saved {
        frame::Texture description;
        Image image;
    };

    VkSampleCountFlagBits samplesFor(const frame::Texture& description) const;
    Image createImage(const Slot& slot, VkSampleCountFlagBits samples) const;
    Saved* savedFor(const frame::Texture& description);
    Buffer createHostBuffer(frame::Format format, frame::Size size) const;
    void download(const frame::View& view, const Buffer& buffer);

    const Context& context_;
    float farDepth_ = 0;
    frame::Table<frame::TextureId, Slot> slots_;
    std::map<std::string, Saved> saved_;
};

} // namespace shadery::gpu
