#pragma once

#include "loaders/models/model_pieces.h"

namespace shadery::loaders {

inline constexpr std::size_t kModelBytes = std::size_t{1} << 30;

/// By its extension. Unity also takes others.
bool isReadableModel(const Path& file);

/// Makes the importer take `bytes` for `model`, and every other file from `files`. `filesRead` may be null.
void readModelThrough(Assimp::Importer& importer, const FileSystem& files, const Path& model, std::string bytes,
                      FileList* filesRead);

} // namespace shadery::loaders
