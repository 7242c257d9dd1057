#include "apps/cli/main/variants_report.h"

#include "apps/cli/common/print.h"
#include "base/text.h"

#include <algorithm>

namespace shadery::cli {

Json countToJson(double count) {
    return count < 9e18 ? Json(static_cast<std::uint64_t>(count)) : Json(count);
}

Json adviceToJson(std::vector<stripping::Saving> savings) {
    std::ranges::stable_sort(savings, std::greater(), &stripping::Saving::variants);
    Json advice = Json::array();
    for (const auto& [change, variants] : savings)
        if (variants > 0)
            advice.push_back({{"change", change}, {"saves", countToJson(variants)}});
    return advice;
}

void printAdvice(const Json& advice) {
    constexpr std::size_t kMostShown = 5;
    for (std::size_t index = 0; index < std::min(advice.size(), kMostShown); ++index)
        printSafely("  to save {} variant{}, {}\n", advice[index]["saves"].dump(),
                    advice[index]["saves"] == 1 ? "" : "s", advice[index]["change"].get<std::string>());
}

std::string describeBuild(const stripping::Census& census) {
    const stripping::BuildSettings& settings = census.build().settings();
    std::vector<std::string> assets;
    for (const stripping::PipelineAsset& asset : settings.assets)
        assets.push_back(asset.file.filename().string());
    return fmt::format("{}{}, with {}{}", urp::factsOf(settings.platform).name, settings.isStereo ? " in stereo" : "",
                       assets.empty() ? "no URP asset" : join(assets, ", "),
                       census.hasSceneList() ? "" : " and every material, because Build Settings lists no scene");
}

} // namespace shadery::cli
