// Meshes hold triangles, but a hull or geometry stage may take other primitives.
#pragma once

#include "frame/context.h"

namespace shadery::frame {

/// The mesh with its indices grouped as the effect's first primitive stage takes them, and a note if that is not as
/// triangles. A sub-mesh that cannot be grouped so comes back empty.
scene::MeshPointer meshFor(Context& context, const Effect& effect, const scene::MeshPointer& mesh);

} // namespace shadery::frame
