// What may be wrong with a picture that looks finished.
#pragma once

#include "gpu/device.h"

namespace shadery::cli {

/// A NaN is written as black, which looks like a colour that the shader chose.
std::optional<Diagnostic> findNan(const gpu::Picture& picture);

/// `report` must have statistics.
bool drewPixels(const frame::Frame& frame, const gpu::Report& report, const compiler::ShaderPointer& shader);

/// For a stage without its subject.
Diagnostic nothingDrawn(const compiler::Shader& shader);

} // namespace shadery::cli
