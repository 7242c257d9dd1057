#include "apps/cli/draw/output.h"

#include "codecs/gif_file.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

constexpr std::size_t kGifBytes = std::size_t{2} << 30;

/// Without a file name, the input's name is used.
platform::Output renderTarget(const RenderOptions& options) {
    if (options.output.has_filename() && !std::filesystem::is_directory(options.output))
        return {options.output};
    return {options.output / inputName(options.inputs.front()).concat(options.frames > 1 ? ".gif" : ".png"),
            platform::Replaces::OwnFiles};
}

/// All of a sequence have equally many digits, so that they sort in order.
Path numberedFile(const Path& file, std::size_t frame, int frames) {
    const std::size_t digits = std::max<std::size_t>(4, std::to_string(frames - 1).size());
    return file.parent_path() /
           fmt::format("{}_{:0{}}{}", file.stem().string(), frame, digits, file.extension().string());
}

} // namespace

Path inputName(const Path& input) {
    const Path name = input.stem();
    return extensionOf(name) == ".scene" ? name.stem() : name;
}

Output::Output(const RenderOptions& options)
    : options_(options), target_(renderTarget(options)), isGif_(extensionOf(target_.file) == ".gif") {
    const Path& file = target_.file;
    if (!isGif_ && extensionOf(file) != ".png" && extensionOf(file) != ".exr")
        throw RunError(fmt::format("cannot write {}: the name must end in .png, .exr or .gif", displayPath(file)));
    if (isGif_ && options.alpha)
        throw RunError("--alpha needs a .png or an .exr: a GIF has no alpha");
    if (isGif_ && options.framesPerSecond > codecs::kFastestGifRate)
        throw RunError(fmt::format("a GIF plays at most {} frames a second: lower --fps, or write .png files",
                                   codecs::kFastestGifRate));
}

platform::Output Output::outputOf(std::size_t frame) const {
    if (isGif_ || options_.frames == 1)
        return target_;
    return {numberedFile(target_.file, frame, options_.frames), platform::Replaces::OwnFiles};
}

/// Once the input is loaded, so that it is known what the command reads.
void Output::settleName() {
    // A material and its texture often share a name, and the first picture should need no option.
    if (target_.replaces == platform::Replaces::OwnFiles && !platform::mayReplace(target_)) {
        const std::string taken = displayPath(target_.file);
        target_.file.replace_extension(".shadery" + target_.file.extension().string());
        notes_.push_back({Severity::Note, "output-renamed"_rule,
                          fmt::format("{} is not Shadery's own file, so the picture is written to {} instead", taken,
                                      displayPath(target_.file))});
    }
    for (int frame = 0; frame < (isGif_ ? 1 : options_.frames); ++frame)
        platform::requireWritable(outputOf(frame));
}

void Output::add(const gpu::Picture& picture) {
    if (written_.empty() && gifFrames_.empty())
        settleName();
    const auto view = codecs::PictureView{{picture.size.width, picture.size.height}, picture.pixels};
    size_ = picture.size;
    if (!isGif_) {
        const platform::Output output = outputOf(written_.size());
        codecs::writePictureFile(output, view, {.withAlpha = options_.alpha});
        written_.push_back(output.file);
    } else if (4 * picture.pixels.size() * options_.frames > kGifBytes) {
        throw InputError("limit"_rule, fmt::format("the GIF's frames are over the limit of {} GB", kGifBytes >> 30), {},
                         "lower --size or --frames, or write .png files");
    } else {
        gifFrames_.push_back(codecs::toSrgbBytes(view));
    }
}

const std::vector<Path>& Output::finish() {
    if (isGif_) {
        codecs::writeGifFile(target_, {size_.width, size_.height}, gifFrames_, options_.framesPerSecond);
        written_.push_back(target_.file);
    }
    return written_;
}

} // namespace shadery::cli
