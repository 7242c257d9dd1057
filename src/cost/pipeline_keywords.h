// The keywords that a project's URP asset and its renderer turn on for what a camera draws.
#pragma once

#include "compiler/compiler.h"
#include "urp/settings.h"

namespace shadery::cost {

struct PipelineChoice {
    /// A quality level's name. Empty for the platform's usual one.
    std::string quality;
    /// A URP asset by its absolute path, or "stage" for a scene file's defaults. Empty for the quality level's.
    std::string pipeline;
};

/// In a scene whose lights cast every shadow that the asset supports, and that has no fog, lightmap or cookie.
struct PipelineKeywords {
    /// Empty if these are a scene file's defaults.
    Path asset;
    /// The default renderer's.
    urp::RenderingMode path = urp::RenderingMode::Forward;
    /// False for the 2D renderer and for custom ones.
    bool isUniversal = true;
    /// Whether decals go to the DBuffer, and not straight to the screen.
    bool hasDBuffer = true;
    bool gammaSpace = false;
    /// For the queues of each kind.
    shaderlab::Keywords opaque, transparent;
    /// For settings that cannot be read.
    Diagnostics warnings;
};

/// Of the project that holds `near`, on the compiler's platform. Throws RunError for a choice that is not there.
PipelineKeywords readPipelineKeywords(compiler::Compiler& compiler, const Path& near,
                                      const PipelineChoice& choice = {});

} // namespace shadery::cost
