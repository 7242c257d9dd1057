// Declarations in words, for hovers and for lists of names.
#pragma once

#include "compiler/analysis.h"

namespace shadery::ide {

/// As HLSL: "half4 _BaseColor", "float3 Shade(float3 normal, out float fog)", "#define TWICE(x) (2 * x)".
std::string declarationText(const hlsl::Outline::Declaration& declaration, const compiler::AnalysedStage& stage);

/// The comment beside the line that the span starts on, or else the one right above it, without its marks.
std::string commentAt(const Span& declaration);

} // namespace shadery::ide
