#include "cli/draw/test_runner.h"

#include "base/text.h"
#include "cli/common/report.h"
#include "cli/draw/input.h"
#include "cli/draw/picture_notes.h"
#include "cli/draw/test_inputs.h"
#include "frame/builder.h"
#include "import/assets/image_file.h"
#include "import/output/picture_file.h"
#include "inspect/report/png_address.h"
#include "scene/texels.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

namespace shadery::cli {
namespace {

using inspect::Verdict;

constexpr glm::uvec2 kDefaultTestSize{640, 360};
/// Of the pictures within the HTML report, which a browser must still open after a thousand failures.
constexpr std::size_t kMostEmbeddedBytes = std::size_t{64} << 20;

glm::uvec2 sidesOf(const gpu::Picture& picture) {
    return {picture.size.width, picture.size.height};
}

gpu::Picture readApprovedPicture(const Path& file) {
    constexpr std::size_t kPointerBytes = 1024;
    if (std::filesystem::file_size(file) < kPointerBytes && readTextFile(file, kPointerBytes).starts_with("version "))
        throw InputError("bad-image", "the approved picture is only a Git LFS pointer", {.file = displayPath(file)},
                         "run `git lfs pull`");
    const scene::Image image = import::readImageFile(file, true);
    gpu::Picture picture{{image.width, image.height}, {}};
    for (std::uint32_t y = image.height; y-- > 0;)
        for (std::uint32_t x = 0; x < image.width; ++x)
            picture.pixels.push_back(scene::readTexel(image, {x, y, 0}));
    return picture;
}

/// With `update`, a damaged one counts as missing.
std::optional<gpu::Picture> findApprovedPicture(const Path& file, bool update) {
    try {
        return std::filesystem::exists(file) ? std::optional(readApprovedPicture(file)) : std::nullopt;
    } catch (const InputError&) {
        if (!update)
            throw;
        return std::nullopt;
    }
}

/// Gives the difference picture, if there can be one.
std::optional<gpu::Picture> judge(const std::optional<gpu::Picture>& approved, const gpu::Picture& actual,
                                  const scene::Tolerance& tolerance, inspect::TestResult& result) {
    result.verdict = approved ? Verdict::Failed : Verdict::Missing;
    if (!approved) {
        result.faults = {"there is no " + result.approved + "; look at the picture, and approve it with --update"};
        return std::nullopt;
    }
    if (approved->size != actual.size) {
        result.faults = {fmt::format("the picture is {}x{}, and the approved one {}x{}", actual.size.width,
                                     actual.size.height, approved->size.width, approved->size.height)};
        return std::nullopt;
    }
    inspect::Comparison comparison = inspect::comparePictures(*approved, actual, tolerance);
    result.measures = comparison.measures;
    result.faults = comparison.faults;
    if (result.faults.empty())
        result.verdict = Verdict::Passed;
    return std::move(comparison.difference);
}

} // namespace

TestRunner::TestRunner(const CommandLine& line, Path folder)
    : line_(line), folder_(std::move(folder)), requestedSize_(requestedSize(line)), compiler_(line.compiler),
      deviceOptions_(deviceOptions(line)) {
    if (deviceOptions_.choice == gpu::DeviceChoice::Gpu)
        throw RunError("test draws on the software device, so that its pictures repeat: leave out --device gpu");
    deviceOptions_.choice = gpu::DeviceChoice::Cpu;
    deviceOptions_.timeoutSeconds = 0;
    noteLibraries(line, compiler_, line.inputs);
    device_ = std::make_shared<gpu::Device>(deviceOptions_);
    deviceName_ = device_->name();
}

inspect::TestResult TestRunner::run(const Path& input) {
    const auto start = std::chrono::steady_clock::now();
    inspect::TestResult result{.input = displayPath(input), .approved = displayPath(approvedPictureOf(input))};
    Diagnostics errors;
    try {
        test(input, result);
    } catch (const InputError& error) {
        errors = error.diagnostics();
    } catch (const std::exception& error) {
        errors = {{Severity::Error, "cannot-run", error.what(), {.file = result.input}}};
        couldNotRun_ = true;
    }
    for (const Diagnostics& notes : {compiler_.takeWarnings(), errors})
        for (const Diagnostic& note : notes)
            addOnce(result.notes, note);
    if (!errors.empty()) {
        const auto first = std::ranges::max_element(errors, {}, &Diagnostic::severity);
        result.verdict = Verdict::Error;
        result.faults = {first->message};
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

void TestRunner::test(const Path& input, inspect::TestResult& result) {
    for (const char* role : {"expected", "actual", "difference"}) {
        std::error_code ignored;
        std::filesystem::remove(pictureFile(input, role), ignored);
    }
    if (!std::filesystem::exists(input))
        throw InputError("missing-file", "the approved picture's input is gone: " + result.input,
                         {.file = result.approved}, "rename the picture with its input, or delete it");
    const import::SceneFile file = load(input);
    const std::optional<gpu::Picture> approved = findApprovedPicture(approvedPictureOf(input), line_.update);
    // A stage's size is no choice of the test's author, so an approved picture's comes before it.
    const glm::uvec2 usual = approved && !(file.size && import::isSceneFile(input))
                                 ? sidesOf(*approved)
                                 : file.size.value_or(kDefaultTestSize);
    const gpu::Picture actual = draw(file, requestedSize_.value_or(file.test.size.value_or(usual)), result.notes);
    // As when an object is drawn with the error shader: such a picture must never be approved.
    if (hasErrors(result.notes))
        throw InputError(result.notes);

    const std::optional<gpu::Picture> difference = judge(approved, actual, file.test.tolerance, result);
    if (result.isFine())
        return;
    if (line_.update) {
        shadery::import::writePictureFile(approvedPictureOf(input), {sidesOf(actual), actual.pixels});
        result.verdict = Verdict::Updated;
        result.faults.clear();
        return;
    }
    if (approved)
        keep(input, "expected", *approved, result);
    keep(input, "actual", actual, result);
    if (difference)
        keep(input, "difference", *difference, result);
}

shadery::import::SceneFile TestRunner::load(const Path& input) {
    // One run may hold inputs of every kind, and each takes the options that are for its kind.
    CommandLine line = line_;
    line.inputs = {input};
    const bool isUnityScene = extensionOf(input) == ".unity";
    if (isUnityScene || import::isSceneFile(input))
        line.stage = line.mesh = "";
    if (!isUnityScene)
        line.camera.clear();
    return loadInput(line, compiler_);
}

gpu::Picture TestRunner::draw(const import::SceneFile& file, glm::uvec2 size, Diagnostics& notes) {
    notes = file.notes;
    const auto frame = std::make_shared<const frame::Frame>(
        frame::buildFrame(import::evaluate(file, file.test.time + line_.time, size), {size.x, size.y}, compiler_));
    gpu::Report report = execute(frame, {.statistics = file.subject != nullptr});
    notes.append_range(frame->notes);
    notes.append_range(report.notes);
    if (const std::optional<Diagnostic> nan = findNan(report.picture))
        notes.push_back(*nan);
    if (file.subject && !drewPixels(*frame, report, file.subject))
        notes.push_back(nothingDrawn(*file.subject));
    return std::move(report.picture);
}

/// A device that fails is dropped, and the next test opens another. Vulkan cannot stop a shader, so one that is stuck
/// is left to a thread of its own.
gpu::Report TestRunner::execute(const std::shared_ptr<const frame::Frame>& frame, const gpu::ExecuteOptions& options) {
    const auto device = device_ ? std::move(device_) : std::make_shared<gpu::Device>(deviceOptions_);
    std::packaged_task<gpu::Report()> task([=] { return device->execute(*frame, options); });
    std::future<gpu::Report> outcome = task.get_future();
    std::thread thread(std::move(task));
    const std::chrono::duration<double> timeout(line_.timeout);
    if (line_.timeout > 0 && outcome.wait_for(timeout) == std::future_status::timeout) {
        thread.detach();
        abandonedFrame_ = true;
        throw timeoutError(line_, *frame);
    }
    thread.join();
    gpu::Report report = outcome.get();
    device_ = device;
    return report;
}

Path TestRunner::pictureFile(const Path& input, const std::string& role) const {
    return folder_ / Path(displayPath(input)).relative_path().concat("." + role + ".png");
}

void TestRunner::keep(const Path& input, const std::string& role, const gpu::Picture& picture,
                      inspect::TestResult& result) {
    const Path file = pictureFile(input, role);
    shadery::import::writePictureFile(file, {sidesOf(picture), picture.pixels});
    result.pictures.push_back(
        {role, displayPath(file), embeddedBytes_ < kMostEmbeddedBytes ? inspect::pngAddress(picture) : ""});
    embeddedBytes_ += result.pictures.back().address.size();
}

} // namespace shadery::cli
