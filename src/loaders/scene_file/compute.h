// Kernels, buffers and what is drawn from them (docs/unity/compute.md).
#pragma once

#include "loaders/scene_file/pass_setup.h"
#include "scene/feature.h"

namespace shadery::loaders {

// pass_buffers.cpp
/// Each takes the place of an earlier one of its name.
void readPassBuffers(Loader& loader, const Node& node);

/// Whether it is written `buffer:NAME`.
bool isBufferValue(const Node& node);

/// Of one of the scene's, written with or without `buffer:`.
std::string readPassBufferName(const Loader& loader, const Node& node);

/// Fails unless the buffer has that many words from the offset on. `offset` may be null.
scene::BufferPlace readBufferPlace(const Loader& loader, const Node& buffer, const Node* offset, std::size_t words);

// compute_passes.cpp
scene::Feature readComputePass(Loader& loader, const PassKeys& keys);
scene::Feature readCopyCountPass(const Loader& loader, const PassKeys& keys);

// instances.cpp
/// An object's `instances`, `vertices`, `indirect`, `offset` and `bounds`. The renderer has its mesh.
void readInstances(const Loader& loader, const Fields& fields, scene::Renderer& object);

} // namespace shadery::loaders
