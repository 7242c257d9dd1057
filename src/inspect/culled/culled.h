// Accounts for every renderer of a scene: the chosen camera draws it, or it is listed with the reason.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

namespace shadery::inspect {

struct CullReason {
    /// For tools. docs/unity/frame.md lists them.
    std::string_view name;
    /// Sentences.
    std::string message;
};

struct CulledRenderer {
    std::string object;
    /// The names from the root of its hierarchy, with `/` between.
    std::string path;
    /// Such as "mesh" or "graphic".
    std::string_view kind;
    /// Such as "sub-mesh 1 (Glass)". Empty if nothing of it is drawn.
    std::string part;
    CullReason reason;
};

struct CulledList {
    std::string camera;
    /// How many renderers the camera draws, in whole or in part.
    std::size_t drawn = 0;
    /// All the others, each once.
    std::vector<CulledRenderer> culled;
    /// What it leaves out of those that it draws.
    std::vector<CulledRenderer> parts;
};

/// `frame` was built from the scene, and keeps its unread passes. A renderer is drawn if a pass of the chosen camera,
/// other than for shadows or the depth and normals prepass, has a draw of it.
CulledList listCulled(const scene::Scene& scene, const frame::Frame& frame);

} // namespace shadery::inspect
