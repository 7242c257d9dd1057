#pragma once

#include "examples/example_scene.h"

namespace shadery::test {

/// The normals texture, in world space.
inline gpu::Picture normalsOf(scene::Scene scene, frame::Size size) {
    scene.pipeline.normalsTexture = true;
    frame::Frame frame = frameOf(scene, size);
    frame.picture = frame.passes[passIndex(frame, "DepthNormalPrepass")].color.value().target;
    return sharedDevice().execute(frame).picture;
}

/// With depth priming, the colour pass draws only where its depth equals the prepass's. This counts the pixels that
/// then change, after a depth prepass and after a normals prepass.
inline int pixelsLostToPriming(scene::Scene scene, frame::Size size) {
    const gpu::Picture plain = render(scene, size);
    scene.pipeline.depthPriming = true;
    int lost = 0;
    for (const bool normals : {false, true}) {
        scene.pipeline.normalsTexture = normals;
        const gpu::Picture primed = render(scene, size);
        for (std::size_t index = 0; index < plain.pixels.size(); ++index)
            lost += primed.pixels[index] == plain.pixels[index] ? 0 : 1;
    }
    return lost;
}

} // namespace shadery::test
