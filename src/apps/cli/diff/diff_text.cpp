#include "apps/cli/diff/diff_text.h"

#include "apps/cli/common/print.h"
#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace shadery::cli {
namespace {

using session::diff::Cost;
using session::diff::Item;
using session::diff::Result;
using session::diff::Status;

constexpr std::size_t kMostNamed = 3;
constexpr std::size_t kMostSentences = 8;
constexpr std::size_t kMostSameNamed = 10;

struct CostFigure {
    const char* key;
    const char* label;
    int Cost::* count;
};

constexpr CostFigure kCostFigures[] = {{"alu", "ALU", &Cost::alu},
                                       {"transcendental", "transcendental", &Cost::transcendental},
                                       {"texture_samples", "samples", &Cost::textureSamples},
                                       {"branches", "branches", &Cost::branches},
                                       {"loops", "loops", &Cost::loops}};

void printDetail(const std::string& line) {
    printSafely("{:10}{}\n", "", line);
}

std::string firstFew(std::vector<std::string> names, std::size_t most) {
    if (names.size() > most + 1) {
        const std::size_t rest = names.size() - most;
        names.resize(most);
        return fmt::format("{} and {} more", join(names, ", "), rest);
    }
    return join(names, ", ");
}

std::string figuresOf(const Item& item) {
    std::vector<std::string> figures;
    if (item.pictures && item.pictures->changedPixels > 0) {
        const double percent = item.pictures->changedPercent();
        figures.push_back(percent < 0.1 ? counted(item.pictures->changedPixels, "pixel") + " changed"
                                        : fmt::format("{:.1f}% of the pixels changed", percent));
    }
    if (item.cost.differ())
        for (const CostFigure& figure : kCostFigures)
            if (const int before = *item.cost.before.*figure.count, after = *item.cost.after.*figure.count;
                before != after)
                figures.push_back(fmt::format("{} from {} to {}", figure.label, before, after));
    if (item.variants.differ())
        figures.push_back(fmt::format("variants from {:.0f} to {:.0f}", *item.variants.before, *item.variants.after));
    if (!item.newFindings.empty())
        figures.push_back(counted(item.newFindings.size(), "new finding"));
    if (!item.mendedFindings.empty())
        figures.push_back(counted(item.mendedFindings.size(), "mended finding"));
    return join(figures, "; ");
}

void printDetails(const Item& item, bool verbose) {
    std::vector<std::string> causes = item.because;
    const bool isOwnChange = std::erase_if(causes, [&](const std::string& cause) {
                                 return cause == item.path || cause == item.path + ".meta";
                             }) > 0;
    const std::string chain = item.through.empty() ? "" : ", through " + join(item.through, ", ");
    if (!causes.empty() && item.status != Status::Added && item.status != Status::Removed)
        printDetail(fmt::format("{}because of {}{}", isOwnChange ? "also " : "",
                                firstFew(causes, verbose ? causes.size() : kMostNamed), chain));
    const std::size_t shown = verbose ? item.words.size() : std::min(item.words.size(), kMostSentences);
    std::ranges::for_each(item.words | std::views::take(shown), printDetail);
    if (shown < item.words.size())
        printDetail(fmt::format("and {} more", item.words.size() - shown));
    std::ranges::for_each(item.notes, printDetail);
}

void printGroup(const Result& result, const session::diff::Group& group, bool verbose) {
    const Item& first = result.items[group.items.front()];
    const std::string title = first.path + (first.oldPath.empty() ? "" : " (was " + first.oldPath + ")");
    const std::string figures = figuresOf(first);
    const bool isAlone = group.title.empty();
    printSafely("{:8}{}{}\n", nameOf(first.status), isAlone ? title : group.title,
                isAlone && !figures.empty() ? ": " + figures : "");
    if (!isAlone) {
        const std::size_t shown = verbose || group.items.size() == kMostNamed + 1 ? group.items.size() : kMostNamed;
        for (const std::size_t index : group.items | std::views::take(shown)) {
            const std::string own = figuresOf(result.items[index]);
            printDetail(result.items[index].path + (own.empty() ? "" : ": " + own));
        }
        if (shown < group.items.size())
            printDetail(fmt::format("and {} more", group.items.size() - shown));
    }
    if (first.status != Status::Same || verbose)
        printDetails(first, verbose);
}

Json picturesToJson(const session::diff::Pictures& pictures, const Path& folder) {
    const auto fileOf = [&](const session::diff::Shot& shot) {
        return shot.file.empty() ? Json() : Json(displayPath(folder / shot.file));
    };
    const auto measured = [&](Json number) { return pictures.isCompared ? std::move(number) : Json(); };
    return {{"width", pictures.width},
            {"height", pictures.height},
            {"before", fileOf(pictures.before)},
            {"after", fileOf(pictures.after)},
            {"difference", fileOf(pictures.difference)},
            {"changed_pixels", measured(pictures.changedPixels)},
            {"changed_percent", measured(pictures.changedPercent())},
            {"largest_difference", measured(pictures.largestDifference)}};
}

Json sideCostToJson(const std::optional<Cost>& cost) {
    Json json;
    if (cost)
        for (const CostFigure& figure : kCostFigures)
            json[figure.key] = *cost.*figure.count;
    return json;
}

Json sideVariantsToJson(std::optional<double> count) {
    if (!count)
        return {};
    return *count < 9e18 ? Json(static_cast<std::uint64_t>(*count)) : Json(*count);
}

Json diffItemToJson(const Item& item, const Path& folder) {
    return {
        {"path", item.path},
        {"old_path", item.oldPath.empty() ? Json() : Json(item.oldPath)},
        {"kind", nameOf(item.kind)},
        {"status", nameOf(item.status)},
        {"shader", item.shader.empty() ? Json() : Json(item.shader)},
        {"because", item.because},
        {"through", item.through},
        {"words", item.words},
        {"notes", item.notes},
        {"picture", item.pictures ? picturesToJson(*item.pictures, folder) : Json()},
        {"cost", {{"before", sideCostToJson(item.cost.before)}, {"after", sideCostToJson(item.cost.after)}}},
        {"variants",
         {{"before", sideVariantsToJson(item.variants.before)}, {"after", sideVariantsToJson(item.variants.after)}}},
        {"findings",
         {{"new", diagnosticsToJson(item.newFindings)}, {"mended", diagnosticsToJson(item.mendedFindings)}}}};
}

} // namespace

void printDiff(const Result& result, bool verbose) {
    std::size_t sameGroups = 0;
    std::size_t leftOut = 0;
    for (const session::diff::Group& group : result.groups) {
        if (result.items[group.items.front()].status == Status::Same && !verbose && ++sameGroups > kMostSameNamed)
            leftOut += group.items.size();
        else
            printGroup(result, group, verbose);
    }
    if (leftOut > 0)
        printSafely("{:8}and {} more; --verbose names them\n", nameOf(Status::Same), leftOut);
}

Json diffToJson(const Result& result, const Path& folder) {
    Json items = Json::array();
    for (const Item& item : result.items)
        items.push_back(diffItemToJson(item, folder));
    Json groups = Json::array();
    for (const session::diff::Group& group : result.groups)
        if (!group.title.empty())
            groups.push_back({{"title", group.title}, {"items", group.items}});
    return {{"base", result.base},
            {"device", result.device.empty() ? Json() : Json(result.device)},
            {"changed_files", result.changedFiles},
            {"items", items},
            {"groups", groups},
            {"diagnostics", diagnosticsToJson(newFindingsOf(result))},
            {"notes", diagnosticsToJson(result.notes)}};
}

} // namespace shadery::cli
