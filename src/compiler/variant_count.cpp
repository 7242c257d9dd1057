#include "compiler/variant_count.h"

namespace shadery::compiler {

VariantCount countVariants(const std::vector<shaderlab::KeywordSet>& sets,
                           const std::vector<shaderlab::Keywords>& materials) {
    VariantCount count;
    std::vector<shaderlab::KeywordSet> features;
    for (const shaderlab::KeywordSet& set : sets) {
        const auto size = static_cast<double>(set.entries.size());
        count.declared *= set.kind == shaderlab::KeywordKind::DynamicBranch ? 1 : size;
        count.kept *= set.kind == shaderlab::KeywordKind::MultiCompile ? size : 1;
        if (set.kind == shaderlab::KeywordKind::ShaderFeature)
            features.push_back(set);
    }
    for (const shaderlab::Keywords& material : materials.empty() ? std::vector<shaderlab::Keywords>(1) : materials)
        count.keptFeatures.insert(shaderlab::selectVariant(features, material, {}));
    count.kept *= static_cast<double>(count.keptFeatures.size());
    return count;
}

} // namespace shadery::compiler
