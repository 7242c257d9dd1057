#include "pipeline/drawing/compile_ahead.h"

#include "diagnostics/deadline.h"
#include "workspace/all_cores.h"

#include <set>

namespace shadery::pipeline {

void compileAhead(compiler::Compiler& compiler, std::span<const MaterialInScope> materials, const DrawFilter& filter) {
    if (filter.overrideMaterial || filter.overrideShader || filter.passIndex)
        return;
    std::vector<std::pair<const compiler::Pass*, shaderlab::Keywords>> variants;
    std::set<decltype(variants)::value_type> seen;
    for (const auto& [material, scope] : materials) {
        // Its objects may all be drawn with the instanced variant.
        const bool maySkipSingle = material->instancing && !material->magentaIfBroken;
        if (maySkipSingle || (filter.accepts != nullptr && !filter.accepts(*material->shader)))
            continue;
        for (const compiler::Pass* pass : passesWith(*material, filter.lightModes)) {
            shaderlab::Keywords variant = variantFor(scope.context, *material, *pass, scope.globals.enabledKeywords());
            if (pass->source && !compiler.hasTried(*pass, variant) && seen.emplace(pass, variant).second)
                variants.emplace_back(pass, std::move(variant));
        }
    }
    if (variants.size() < 2)
        return;
    workspace::onAllCores(variants.size(), [&](std::size_t index) {
        checkDeadline();
        compiler.compileAhead(*variants[index].first, variants[index].second);
    });
}

} // namespace shadery::pipeline
