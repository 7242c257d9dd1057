#include "lint/rules/rules.h"

namespace shadery::lint {

const Rule kIncludeCase{
    .id = "include-case"_rule,
    .reason = R"(
Windows and macOS ignore the case of the letters in a path, and Windows also accepts backslashes. Linux does
neither, so the shader fails in a build made there. Spell the path exactly as the file is named, with forward
slashes.)",
    .bad = R"(#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/lighting.hlsl")",
    .good = R"(#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl")",
    .appliesToGraphs = true,
};

} // namespace shadery::lint
