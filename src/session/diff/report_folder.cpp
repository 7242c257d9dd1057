#include "session/diff/report_folder.h"

#include "base/text.h"
#include "codecs/picture_file.h"
#include "diagnostics/option_names.h"
#include "image/color.h"
#include "inspect/compare/measure.h"
#include "inspect/report/png_address.h"
#include "session/diff/mentions.h"
#include "session/diff/page.h"
#include "session/diff/summary.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::session::diff {
namespace {

constexpr std::size_t kMostBytesInPage = std::size_t{24} << 20;
constexpr const char* kPicturesFolder = "pictures";

bool isPictureOfDiff(const Path& file) {
    const std::string name = file.filename().string();
    return name.ends_with(".before.png") || name.ends_with(".after.png") || name.ends_with(".difference.png");
}

codecs::PictureView viewOfPicture(const gpu::Picture& picture) {
    return {{picture.size.width, picture.size.height}, picture.pixels};
}

/// Gives the difference picture, if any pixel differs.
std::optional<gpu::Picture> measureChange(const gpu::Picture& before, const gpu::Picture& after, Pictures& pictures) {
    pictures.isCompared = true;
    if (before.pixels == after.pixels)
        return std::nullopt;
    const std::vector<std::uint8_t> old = codecs::toSrgbBytes(viewOfPicture(before));
    const std::vector<std::uint8_t> now = codecs::toSrgbBytes(viewOfPicture(after));
    gpu::Picture storedBefore = before;
    gpu::Picture storedAfter = after;
    std::vector<std::size_t> changed;
    for (std::size_t pixel = 0; pixel < before.pixels.size(); ++pixel) {
        for (int channel = 0; channel < 3; ++channel) {
            const std::size_t at = (4 * pixel) + channel;
            storedBefore.pixels[pixel][channel] = image::srgbToLinear(static_cast<float>(old[at]) / 255);
            storedAfter.pixels[pixel][channel] = image::srgbToLinear(static_cast<float>(now[at]) / 255);
        }
        if (glm::vec3(storedBefore.pixels[pixel]) != glm::vec3(storedAfter.pixels[pixel]))
            changed.push_back(pixel);
    }
    pictures.changedPixels = changed.size();
    if (changed.empty())
        return std::nullopt;
    // No tint is too large, so only what the eye sees is marked. The fainter changes follow.
    inspect::Comparison comparison = inspect::comparePictures(storedBefore, storedAfter, {.tint = 100});
    pictures.largestDifference = comparison.measures.difference;
    constexpr glm::vec4 kFaintChange{0.6, 0.45, 0, 1};
    for (const std::size_t pixel : changed)
        if (glm::vec4& mark = comparison.difference.pixels[pixel]; mark.r == mark.g)
            mark = kFaintChange;
    return std::move(comparison.difference);
}

} // namespace

ReportFolder::ReportFolder(const Path& named, const Path& root)
    : folder_(named.empty() ? root / ".shadery-diff" : named),
      real_(named.empty() ? folder_ : diskFiles().realPath(folder_)), isDefault_(named.empty()) {
    if (diskFiles().isFile(folder_))
        throw RunError(displayPath(folder_) + " is a file; name a folder for the report with " + spellOption("output"));
    for (const Path& file : {page(), summary()})
        platform::requireWritable(output(file));
}

platform::Output ReportFolder::output(const Path& file) const {
    return {file, platform::Replaces::OwnFiles, real_};
}

bool ReportFolder::isOwnFile(const Path& realFile) const {
    return realFile == real_ / page().filename() || realFile == real_ / summary().filename() ||
           (realFile.parent_path() == real_ / kPicturesFolder && isPictureOfDiff(realFile)) ||
           (isDefault_ && isWithin(realFile, real_));
}

void ReportFolder::removeEarlierPictures() const {
    for (const std::string& name : diskFiles().namesIn(folder_ / kPicturesFolder))
        if (isPictureOfDiff(name))
            platform::removeOutput(output(folder_ / kPicturesFolder / name));
}

Shot ReportFolder::store(const Path& item, const char* role, const gpu::Picture& picture) const {
    constexpr std::size_t kLongestName = 80;
    std::string name = item.filename().string().substr(0, kLongestName);
    std::ranges::replace_if(name, [](char each) { return !isNameCharacter(each) && each != '.'; }, '-');
    const std::string file = fmt::format("{}/{}-{}.{}.png", kPicturesFolder, items_, name, role);
    codecs::writePictureFile(output(folder_ / file), viewOfPicture(picture));
    return {.file = file};
}

Pictures ReportFolder::addPictures(const Path& item, const gpu::Picture* before, const gpu::Picture* after,
                                   bool compares) {
    ++items_;
    const frame::Size size = (after != nullptr ? after : before)->size;
    Pictures pictures{size.width, size.height};
    if (compares && before != nullptr && after != nullptr)
        if (const std::optional<gpu::Picture> difference = measureChange(*before, *after, pictures))
            pictures.difference = store(item, "difference", *difference);
    if (before != nullptr && (!pictures.isCompared || pictures.changedPixels > 0))
        pictures.before = store(item, "before", *before);
    if (after != nullptr)
        pictures.after = store(item, "after", *after);
    return pictures;
}

void ReportFolder::dropPictures(Pictures& pictures) const {
    for (Shot* shot : {&pictures.before, &pictures.after, &pictures.difference})
        if (const Shot dropped = std::exchange(*shot, {}); !dropped.file.empty())
            platform::removeOutput(output(folder_ / dropped.file));
}

bool ReportFolder::writeReport(Result& result) const {
    if (result.items.empty() && isDefault_ && !diskFiles().exists(page()))
        return false;
    // Each group's first item has its turn before any group's second.
    std::vector<std::pair<std::size_t, std::size_t>> turns;
    for (const Group& group : result.groups)
        for (std::size_t place = 0; place < group.items.size(); ++place)
            turns.emplace_back(place, group.items[place]);
    std::ranges::sort(turns);
    std::size_t bytes = 0;
    for (const auto& [place, index] : turns) {
        std::optional<Pictures>& pictures = result.items[index].pictures;
        if (!pictures || bytes > kMostBytesInPage)
            continue;
        for (Shot* shot : {&pictures->before, &pictures->after, &pictures->difference}) {
            if (!shot->file.empty())
                shot->address = inspect::addressOfPngFile(contentsOf(diskFiles(), folder_ / shot->file));
            bytes += shot->address.size();
        }
    }
    if (isDefault_ && !diskFiles().exists(folder_ / ".gitignore"))
        platform::writeOutput(output(folder_ / ".gitignore"), platform::withOutputMark("*", "# "));
    platform::writeOutput(output(page()), platform::withOutputMark(reportPage(result), "<!-- ", " -->"));
    platform::writeOutput(output(summary()), platform::withOutputMark(summaryMarkdown(result), "<!-- ", " -->"));
    return true;
}

} // namespace shadery::session::diff
