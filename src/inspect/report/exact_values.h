// The numbers behind a page's 8-bit pictures, packed as report/values.js reads them.
#pragma once

#include "gpu/device.h"

#include <limits>

namespace shadery::inspect {

/// How many channels are worth keeping. None of an sRGB format, whose picture has its very bytes.
int channelsToKeep(frame::Format format);

/// Packs pictures for as long as they fit in a budget.
class ValuePacker {
public:
    explicit ValuePacker(std::size_t budgetBytes) : bytesLeft_(budgetBytes) {}

    /// The first `channels` of the pixels that `isKept` marks, or without it of all. Empty if there is no room.
    std::string pack(const gpu::Picture& picture, int channels, std::span<const std::uint8_t> isKept = {});

private:
    std::size_t bytesLeft_;
    /// Packing is slow, so nothing is tried that has as many numbers as what has been refused.
    std::size_t fewestRefused_ = std::numeric_limits<std::size_t>::max();
};

} // namespace shadery::inspect
