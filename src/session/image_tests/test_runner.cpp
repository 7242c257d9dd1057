#include "session/image_tests/test_runner.h"

#include "base/text.h"
#include "codecs/picture_file.h"
#include "diagnostics/merge.h"
#include "diagnostics/option_names.h"
#include "inspect/report/png_address.h"
#include "pipeline/captures.h"
#include "platform/files.h"
#include "session/drawing.h"
#include "session/image_tests/approval.h"
#include "session/image_tests/test_inputs.h"
#include "session/picture_notes.h"
#include "session/simulation.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace shadery::session {
namespace {

using inspect::Verdict;

constexpr glm::uvec2 kDefaultTestSize{640, 360};
/// Of the pictures within the HTML report, which a browser must still open after a thousand failures.
constexpr std::size_t kMostEmbeddedBytes = std::size_t{64} << 20;

glm::uvec2 sidesOf(const gpu::Picture& picture) {
    return {picture.size.width, picture.size.height};
}

/// An option that no longer fits is a fault of the test, and not of this run.
loaders::SceneFile loadTest(const loaders::Input& input, compiler::Compiler& compiler, const std::string& remembered) {
    try {
        return loaders::loadInput(input, compiler);
    } catch (const RunError& error) {
        if (remembered.empty())
            throw;
        throw InputError(
            "bad-value"_rule, error.what(), wholeFile(approvedPictureOf(input.file)),
            fmt::format("the picture was approved with {}; delete it to stop using those options", remembered));
    }
}

/// Otherwise float precision goes without saying.
bool drawsOnPhone(const loaders::TestOptions& options, const loaders::TestSettings& test) {
    const auto isPhone = [](urp::Platform platform) { return urp::factsOf(platform).isPhone; };
    return (options.platform && isPhone(*options.platform)) || std::ranges::any_of(test.platforms, isPhone);
}

/// Gives the difference picture, if there can be one.
std::optional<gpu::Picture> judge(const gpu::Picture* approved, const gpu::Picture& actual,
                                  const image::Tolerance& tolerance, inspect::TestResult& result) {
    result.verdict = approved ? Verdict::Failed : Verdict::Missing;
    if (!approved) {
        result.faults = {"there is no " + result.approved + "; look at the picture, and approve it with " +
                         spellOption("update")};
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

TestRunner::TestRunner(TestSettings settings, ResultFolder folder)
    : settings_(std::move(settings)), folder_(std::move(folder)),
      device_({.choice = gpu::DeviceChoice::Cpu, .validation = settings_.validation}, settings_.timeoutSeconds),
      deviceName_(device_.name()) {
    useCompilerFor(settings_.given);
}

inspect::TestResult TestRunner::run(const Path& input) {
    const auto start = std::chrono::steady_clock::now();
    inspect::TestResult result{.input = displayPath(input), .approved = displayPath(approvedPictureOf(input))};
    Diagnostics errors;
    try {
        test(input, result);
    } catch (const InputError& error) {
        errors = error.diagnostics();
    } catch (const RunError& error) {
        errors = {{.rule = "cannot-run"_rule, .message = error.what(), .help = error.help()}};
        couldNotRun_ = true;
    } catch (const std::exception& error) {
        errors = {{Severity::Error, "cannot-run"_rule, error.what(), wholeFile(input)}};
        couldNotRun_ = true;
    }
    addEachOnce(result.notes, compiler_->takeWarnings());
    addEachOnce(result.notes, errors);
    // Among many tests, a message without a place would belong to any of them.
    for (Diagnostic& note : result.notes)
        if (!note.span)
            note.span = wholeFile(input);
    if (!errors.empty()) {
        const auto first = std::ranges::max_element(errors, {}, &Diagnostic::severity);
        result.verdict = Verdict::Error;
        result.faults = {first->message};
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

void TestRunner::test(const Path& input, inspect::TestResult& result) {
    for (const char* role : {"expected", "actual", "difference"})
        platform::removeOutput(pictureFile(input, role));
    if (!std::filesystem::exists(input))
        throw InputError("missing-file"_rule, "the approved picture's input is gone: " + result.input,
                         wholeFile(approvedPictureOf(input)), "rename the picture with its input, or delete it");
    const Path approvedFile = approvedPictureOf(input);
    const std::optional<ApprovedPicture> approved = findApprovedPicture(approvedFile, settings_.update);
    const std::string remembered = approved ? approved->options : "";
    loaders::TestOptions options = loaders::withRemembered(givenOptions(input), remembered, approvedFile);
    useCompilerFor(options);
    const loaders::SceneFile file = loadTest(options.input, *compiler_, remembered);

    // A preview scene's size is no choice of the test's author, so an approved picture's comes before it.
    const bool hasOwnSize = file.test.size || (file.size && loaders::isSceneFile(input));
    const bool hasTwoEyes = loaders::withRemembered({}, remembered, approvedFile).input.overrides.isStereo;
    const glm::uvec2 usual = approved && !hasOwnSize ? sidesOf(approved->picture) / glm::uvec2(hasTwoEyes ? 2 : 1, 1)
                                                     : file.test.size.value_or(file.size.value_or(kDefaultTestSize));
    const glm::uvec2 size = options.size.value_or(usual);
    if (!hasOwnSize || size == usual)
        options.size.reset();
    if (options.halfPrecision == false && !drawsOnPhone(options, file.test))
        options.halfPrecision.reset();
    const Drawn drawn = draw(file, options, size, result.notes);
    const gpu::Picture& actual = drawn.picture;
    if (hasErrors(result.notes))
        throw InputError(result.notes);

    const std::optional<gpu::Picture> difference =
        judge(approved ? &approved->picture : nullptr, actual, file.test.tolerance, result);
    const std::string optionsNow = loaders::optionsText(options, approvedFile);
    if (drawn.objection) {
        keep(input, "actual", actual, result);
        throw InputError({*drawn.objection});
    }
    if (settings_.update && (!result.isFine() || optionsNow != remembered)) {
        codecs::writePictureFile({approvedFile, platform::Replaces::EarlierVersion}, {sidesOf(actual), actual.pixels},
                                 {.options = optionsNow});
        result.verdict = Verdict::Updated;
        result.faults.clear();
    }
    if (result.isFine()) {
        if (!file.test.platforms.empty())
            testPlatforms(file.test, options, findApprovedPicture(approvedFile, false).value().picture, result);
        return;
    }
    result.canBeApproved = true;
    if (approved)
        keep(input, "expected", approved->picture, result);
    keep(input, "actual", actual, result);
    if (difference)
        keep(input, "difference", *difference, result);
}

/// The pictures and measures that are kept are those of the first platform that fails.
void TestRunner::testPlatforms(const loaders::TestSettings& test, loaders::TestOptions options,
                               const gpu::Picture& approved, inspect::TestResult& result) {
    const urp::Platform tested = options.platform.value_or(urp::Platform::Vulkan);
    for (const urp::Platform other : test.platforms) {
        if (other == tested)
            continue;
        result.notes.append_range(compiler_->takeWarnings());
        options.platform = other;
        useCompilerFor(options);
        Diagnostics notes;
        const Drawn drawn = draw(loaders::loadInput(options.input, *compiler_), options, sidesOf(approved), notes);
        if (hasErrors(notes))
            throw InputError(notes);
        addEachOnce(result.notes, notes);
        const inspect::Comparison comparison = inspect::comparePictures(approved, drawn.picture, test.tolerance);
        for (const std::string& fault : comparison.faults)
            result.faults.push_back(fmt::format("on {}, {}", urp::factsOf(other).name, fault));
        if (comparison.faults.empty() || result.verdict == Verdict::Failed)
            continue;
        result.verdict = Verdict::Failed;
        result.measures = comparison.measures;
        keep(options.input.file, "expected", approved, result);
        keep(options.input.file, "actual", drawn.picture, result);
        keep(options.input.file, "difference", comparison.difference, result);
    }
}

loaders::TestOptions TestRunner::givenOptions(const Path& input) const {
    loaders::TestOptions options = settings_.given;
    options.input.file = input;
    // One run may hold inputs of every kind, and each takes the options that are for its kind.
    const bool isUnityScene = extensionOf(input) == ".unity";
    if (isUnityScene || loaders::isSceneFile(input))
        options.input.previewScene = options.input.overrides.mesh = "";
    if (!isUnityScene)
        options.input.overrides.camera.clear();
    return options;
}

void TestRunner::useCompilerFor(const loaders::TestOptions& options) {
    const compiler::Options chosen =
        drawingOn(options.platform, {settings_.packages, options.unityVersion, options.halfPrecision});
    compiler_ =
        &compilers_.try_emplace({chosen.unityVersion, chosen.halfPrecision, chosen.platform}, nativeHost(), chosen)
             .first->second;
}

TestRunner::Drawn TestRunner::draw(const loaders::SceneFile& file, const loaders::TestOptions& options, glm::uvec2 size,
                                   Diagnostics& notes) {
    notes = file.notes;
    pipeline::Builder builder(*compiler_);
    const Simulation simulation{
        file, builder, {size.x, size.y}, [this](frame::Frame earlier, const gpu::ExecuteOptions& how) {
            return device_.execute(std::make_shared<const frame::Frame>(std::move(earlier)), how);
        }};
    notes.append_range(simulation.startAt(file.test.time + options.time.value_or(0)));
    const scene::Scene scene = pipeline::Captures().completed(
        loaders::evaluate(file, file.test.time + options.time.value_or(0), size), builder,
        [this](const frame::Frame& cube) {
            return device_.execute(std::make_shared<const frame::Frame>(cube), {}).picture.pixels;
        });
    const auto frame = std::make_shared<const frame::Frame>(builder.build(scene, {size.x, size.y}));
    gpu::Report report = device_.execute(
        frame, {.statistics = file.hasSubject || settings_.update, .alsoReads = targetBeforePost(*frame)});
    notes.append_range(frame->notes);
    notes.append_range(report.notes);
    const std::optional<scene::Scene> wider = sceneForNan(scene);
    const auto drawWider = [&] {
        return device_.execute(std::make_shared<const frame::Frame>(builder.build(*wider, {size.x, size.y})), {});
    };
    if (const std::optional<Diagnostic> nan =
            findNan(wider ? drawWider().picture : report.second.value_or(report.picture)))
        notes.push_back(*nan);
    if (file.hasSubject && !drewSubject(file, *frame, report))
        notes.push_back(nothingDrawn(file, options.input.file));
    const std::optional<Diagnostic> objection =
        settings_.update ? objectionTo(file, *frame, report, notes) : std::nullopt;
    return {std::move(report.picture), objection};
}

platform::Output TestRunner::pictureFile(const Path& input, const std::string& role) const {
    return folder_.output(Path(displayPath(input)).relative_path().concat("." + role + ".png"));
}

void TestRunner::keep(const Path& input, const std::string& role, const gpu::Picture& picture,
                      inspect::TestResult& result) {
    const platform::Output output = pictureFile(input, role);
    codecs::writePictureFile(output, {sidesOf(picture), picture.pixels});
    result.pictures.push_back(
        {role, displayPath(output.file), embeddedBytes_ < kMostEmbeddedBytes ? inspect::pngAddress(picture) : ""});
    embeddedBytes_ += result.pictures.back().address.size();
}

} // namespace shadery::session
