#include "lang/ir/link/sampler_names.h"

#include "base/text.h"

#include <fmt/format.h>

namespace shadery::ir {
namespace {

constexpr std::string_view kSamplerPrefix = "sampler";

bool namesTexture(std::string_view name, const std::set<std::string>& textures) {
    if (!name.starts_with(kSamplerPrefix))
        return false;
    name.remove_prefix(kSamplerPrefix.size());
    return textures.contains(std::string(name)) ||
           (name.starts_with('_') && textures.contains(std::string(name.substr(1))));
}

void judgeSamplerName(const LiveUse& use, const std::set<std::string>& textures, Reporter& reporter) {
    const Variable& sampler = *use.sampler;
    const std::string name = toLower(sampler.name);
    // "linear" is in "trilinear" too, and "mirror" in "mirroronce".
    const int filters = (name.contains("point") ? 1 : 0) + (name.contains("linear") ? 1 : 0);
    const bool wraps = name.contains("clamp") || name.contains("repeat") || name.contains("mirror");
    if (namesTexture(name, textures) || (filters == 1 && wraps))
        return;
    const std::string message = fmt::format("the sampler '{}' is not named after a texture that this program uses, nor "
                                            "after one filter and a wrap mode",
                                            sampler.name);
    // Plain Direct3D code, whose host sets the state, has such names; the reports from Unity are of the other kind.
    if (!name.contains(kSamplerPrefix) && filters == 0 && !wraps)
        return reporter.warning(sampler.location, "sampler-name"_rule, message + ", so Unity is likely to reject it");
    reporter.error(use.location, "sampler-name"_rule, message).help =
        use.texture != nullptr
            ? fmt::format("use 'sampler{}', or one such as 'sampler_LinearRepeat'", use.texture->name)
            : "use one such as 'sampler_LinearRepeat'";
    reporter.note(sampler.location, "the sampler is declared here");
}

} // namespace

std::set<std::string> liveTextureNames(const LiveCode& code) {
    std::set<std::string> names;
    for (const LiveUse& use : code.uses)
        if (use.texture != nullptr)
            names.insert(toLower(use.texture->name));
    return names;
}

void judgeSamplerNames(const LiveCode& code, const std::set<std::string>& textures, Reporter& reporter) {
    std::set<const Variable*> judged;
    for (const LiveUse& use : code.uses) {
        const bool isSeparate = use.sampler != nullptr && use.sampler != use.texture;
        if (isSeparate && use.sampler->type->kind == TypeKind::Sampler && judged.insert(use.sampler).second)
            judgeSamplerName(use, textures, reporter);
    }
}

} // namespace shadery::ir
