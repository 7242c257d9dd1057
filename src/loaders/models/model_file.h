#pragma once

#include "geometry/mesh.h"
#include "platform/files.h"

namespace shadery::loaders {

class FileList;

/// An FBX, OBJ or glTF file as one mesh, in metres and Unity's axes, with a sub-mesh for each material in order of
/// first use. With `part`, only the node of that name and its children, around that node's own origin. Normals and
/// tangents are computed where the file has none. `filesRead` gets the files that it draws on, such as a `.bin`. Throws
/// InputError.
geometry::Mesh readModelFile(const FileSystem& files, const Path& file, const std::string& part = {},
                             FileList* filesRead = nullptr);

} // namespace shadery::loaders
