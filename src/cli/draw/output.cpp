#include "cli/draw/output.h"

#include "import/output/gif_file.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

constexpr std::size_t kGifBytes = std::size_t{2} << 30;

/// Without a file name, the input's name is used.
Path outputFile(const CommandLine& line) {
    if (line.output.has_filename() && !std::filesystem::is_directory(line.output))
        return line.output;
    return line.output / inputName(line).concat(line.frames > 1 ? ".gif" : ".png");
}

/// All of a sequence have equally many digits, so that they sort in order.
Path numberedFile(const Path& file, std::size_t frame, int frames) {
    const std::size_t digits = std::max<std::size_t>(4, std::to_string(frames - 1).size());
    return file.parent_path() /
           fmt::format("{}_{:0{}}{}", file.stem().string(), frame, digits, file.extension().string());
}

} // namespace

Path inputName(const CommandLine& line) {
    const Path name = line.inputs.front().stem();
    return extensionOf(name) == ".scene" ? name.stem() : name;
}

Output::Output(const CommandLine& line) : line_(line), file_(outputFile(line)), isGif_(extensionOf(file_) == ".gif") {
    if (!isGif_ && extensionOf(file_) != ".png" && extensionOf(file_) != ".exr")
        throw RunError(fmt::format("cannot write {}: the name must end in .png, .exr or .gif", displayPath(file_)));
    if (isGif_ && line.alpha)
        throw RunError("--alpha needs a .png or an .exr: a GIF has no alpha");
    if (isGif_ && line.framesPerSecond > import::kFastestGifRate)
        throw RunError(fmt::format("a GIF plays at most {} frames a second: lower --fps, or write .png files",
                                   import::kFastestGifRate));
}

void Output::add(const gpu::Picture& picture) {
    const auto view = import::PictureView{{picture.size.width, picture.size.height}, picture.pixels};
    size_ = picture.size;
    if (!isGif_) {
        const Path file = line_.frames > 1 ? numberedFile(file_, written_.size(), line_.frames) : file_;
        shadery::import::writePictureFile(file, view, line_.alpha);
        written_.push_back(file);
    } else if (4 * picture.pixels.size() * line_.frames > kGifBytes) {
        throw InputError("limit", fmt::format("the GIF's frames are over the limit of {} GB", kGifBytes >> 30), {},
                         "lower --size or --frames, or write .png files");
    } else {
        gifFrames_.push_back(import::toSrgbBytes(view));
    }
}

const std::vector<Path>& Output::finish() {
    if (isGif_) {
        shadery::import::writeGifFile(file_, {size_.width, size_.height}, gifFrames_, line_.framesPerSecond);
        written_.push_back(file_);
    }
    return written_;
}

} // namespace shadery::cli
