#pragma once

namespace shadery::image {

/// How far a picture may be from its approved one. docs/using/image-tests.md gives the measurements behind the
/// defaults.
struct Tolerance {
    /// The distance in CIELAB beyond which a pixel differs. The default is about the least that the eye sees.
    double difference = 2.3;
    /// The share of pixels that may differ, in percent.
    double pixels = 0.02;
    /// How many pixels across a group of touching, differing pixels may be.
    int seam = 4;
    /// The mean change of a channel's light in any small area, in percent.
    double tint = 1;
};

} // namespace shadery::image
