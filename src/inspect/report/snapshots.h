// The targets after each draw, stored as what changed.
#pragma once

#include "inspect/report/profile.h"

namespace shadery::inspect {

/// What a step changed in a target, to be laid over what the steps before it left. Other pixels are transparent.
struct Snapshot {
    /// An index into what splitEveryDraw gives.
    std::size_t step = 0;
    frame::TextureId target{};
    /// From the target's top left.
    std::uint32_t left = 0;
    std::uint32_t top = 0;
    frame::Size size;
    std::size_t changedPixels = 0;
    /// Each of the PNG's pixels stands for a square with this side.
    std::uint32_t scale = 1;
    std::string png;
    /// After reduced snapshots, the last step of their pass also has the whole target at full size.
    std::string wholePng;
    /// Of the changed pixels, from a ValuePacker. Empty if there was no room.
    std::string values;
    /// The last snapshot of a target that lacks some `values` has those of the whole target, if there is room.
    std::string wholeValues;
};

struct SnapshotOptions {
    /// For the `png`s together. Snapshots are reduced in size as far as needed to fit.
    std::size_t budgetBytes = std::size_t{24} << 20;
    /// Whether targets other than the picture hold sRGB values.
    bool gammaSpace = false;
    /// For the values: a quarter for the steps of colour, an eighth for those of depth, and the rest for whole targets.
    std::size_t valueBytes = std::size_t{16} << 20;
};

/// Runs the frame draw by draw. In order of steps; none for a step that changed nothing.
std::vector<Snapshot> takeSnapshots(const frame::Frame& frame, const Profile& profile, gpu::Device& device,
                                    const SnapshotOptions& options);

} // namespace shadery::inspect
