// A model's nodes and materials as bytes for the cache, and back.
#pragma once

#include "loaders/unity/model.h"

namespace shadery::loaders::unity {

/// Without the materials' replacements.
std::string packModel(const Model& model);
void unpackModel(std::string_view bytes, Model& model);

} // namespace shadery::loaders::unity
