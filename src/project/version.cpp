#include "project/version.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace shadery::project {
namespace {

struct Release {
    Version unity;
    Version urp;
    /// The last Unity with this URP.
    Version latestUnity;
};

constexpr Release kReleases[] = {
    {{2019, 3}, {7, 7}, {2019, 4, 40}},      {{2020, 1}, {8, 3}, {2020, 1, 17}},
    {{2020, 2}, {10, 10}, {2020, 3, 48}},    {{2021, 1}, {11, 0}, {2021, 1, 28}},
    {{2021, 2}, {12, 1}, {2021, 3, 45}},     {{2022, 1}, {13, 1}, {2022, 1, 24}},
    {{2022, 2}, {14, 0, 11}, {2022, 3, 29}}, {{2023, 1}, {15, 0}, {2023, 1, 20}},
    {{2023, 2}, {16, 0}, {2023, 2, 20}},     {{2023, 3}, {17, 0, 3}, kDefaultUnityVersion},
};

bool isInRange(const Version& version, std::string_view range) {
    if (!range.starts_with('[') && !range.starts_with('('))
        return version >= parseVersion(range).value_or(Version{});
    const std::size_t comma = range.find(',');
    const std::optional<Version> low = parseVersion(trim(range.substr(1)));
    const std::optional<Version> high =
        comma == std::string_view::npos ? low : parseVersion(trim(range.substr(comma + 1)));
    return (!low || (range.starts_with('[') ? version >= *low : version > *low)) &&
           (!high || (range.ends_with(']') ? version <= *high : version < *high));
}

} // namespace

std::optional<Version> parseVersion(std::string_view text) {
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    Version version{};
    const char* end = text.data() + text.size();
    const char* at = text.data();
    for (int& part : version) {
        at = std::from_chars(at, end, part).ptr;
        part = std::clamp(part, 0, 9999);
        if (at == end || *at != '.')
            break;
        ++at;
    }
    return version;
}

std::string versionText(const Version& version) {
    return fmt::format("{}.{}.{}", version[0], version[1], version[2]);
}

int unityVersionNumber(const Version& unity) {
    if (unity[0] >= 6000)
        return (unity[0] + unity[1]) * 10000 + unity[2];
    return unity[0] * 100 + std::min(unity[1], 9) * 10 + std::min(unity[2], 9);
}

// From Unity 6 on, the two share their minor number.
Version urpVersionOf(const Version& unity) {
    if (unity[0] >= 6000 && unity[1] > 0)
        return {17, unity[1], 0};
    const Release* after = std::ranges::upper_bound(kReleases, unity, {}, &Release::unity);
    return (after == kReleases ? after : after - 1)->urp;
}

Version unityVersionOf(const Version& urp) {
    if (urp >= Version{17, 1, 0})
        return {6000, urp[1], 0};
    return std::ranges::find_if(kReleases, [&](const Release& release) { return release.urp[0] >= urp[0]; })
        ->latestUnity;
}

bool isInRanges(const Version& version, std::string_view ranges) {
    return ranges.empty() || std::ranges::any_of(split(ranges, ';'), [&](const std::string& range) {
               return isInRange(version, trim(range));
           });
}

} // namespace shadery::project
