// Every draw that touched one pixel, and what became of it.
#pragma once

#include "inspect/pixel_trace.h"

namespace shadery::inspect {

/// The first of these that leaves the draw no fragment at the pixel.
enum class Outcome : std::uint8_t { Culled, Discarded, FailedStencil, FailedDepth, Drawn };

/// "culled", "discard", "stencil", "depth" or "drawn".
const char* outcomeName(Outcome outcome);

/// The same for people.
const char* outcomeWords(Outcome outcome);

struct PixelEvent {
    DrawIndex index;
    Outcome outcome = Outcome::Drawn;
    /// In its pass's first colour target. Before a post-processing pass, in the one that it reads.
    glm::vec4 before{0};
    glm::vec4 after{0};
};

struct PixelHistory {
    /// In the order of drawing.
    std::vector<PixelEvent> events;
    /// In the finished picture.
    glm::vec4 color{0};
    /// None without post-processing.
    std::optional<glm::vec4> beforePost;
};

/// Throws RunError for a pixel outside the picture.
PixelHistory pixelHistory(const frame::Frame& frame, Pixel pixel, gpu::Device& device);

/// Saves time in a frame that is narrowed to the pixel: takes out the draws that reach only that pixel, and that by
/// these events leave it as it is. Each would cost the software device a compile.
void dropIdleDraws(frame::Frame& frame, Pixel pixel, std::span<const PixelEvent> events);

/// The event that a user most likely asks about: the topmost that shows or is discarded, with a stage's subject
/// first, and the user's own shaders before stock ones. Null if there is none.
const PixelEvent* eventOfInterest(const frame::Frame& frame, const PixelHistory& history);

} // namespace shadery::inspect
