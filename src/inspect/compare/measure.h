// The perceptual comparison of a rendered picture with an approved one (docs/using/image-tests.md).
#pragma once

#include "gpu/device.h"
#include "image/tolerance.h"

namespace shadery::inspect {

/// Each is in the unit of the tolerance of that name.
struct Measures {
    /// The largest of any pixel.
    double difference = 0;
    double pixels = 0;
    int seam = 0;
    double tint = 0;
};

struct Comparison {
    Measures measures;
    /// A sentence for each tolerance exceeded, with the place.
    std::vector<std::string> faults;
    /// The approved picture in dim grey, with differing pixels in red and tinted areas in yellow.
    gpu::Picture difference;
};

/// `approved` was stored in 8-bit sRGB; `actual` has the same size and is as the device gave it. Alpha is ignored.
Comparison comparePictures(const gpu::Picture& approved, const gpu::Picture& actual, const image::Tolerance& tolerance);

} // namespace shadery::inspect
