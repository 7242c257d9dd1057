// What URP strips. It does so twice: by each URP asset as Unity enumerates variants, and then by each renderer.
#pragma once

#include "stripping/filter.h"
#include "stripping/needs.h"
#include "stripping/outline.h"

namespace shadery::stripping {

/// One stage of a pass, or all of them where the platform compiles them together.
struct Program {
    const PassOutline& pass;
    /// The entries of the sets that make its variants, and all of those keywords.
    std::vector<Names> sets;
    shaderlab::Keywords declared;
};

/// The keywords that the URP of that Unity decides on, in groups that belong together.
std::vector<Names> keywordFamilies(const project::Version& unity);

/// By the needs of all of one asset's renderers. Unity calls this keyword prefiltering.
Filter assetFilter(const BuildSettings& settings, const std::vector<Needs>& renderers, const Program& program);

/// Unity calls this scriptable stripping.
Filter rendererFilter(const BuildSettings& settings, const Needs& needs, const Program& program);

} // namespace shadery::stripping
