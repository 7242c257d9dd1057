#include "apps/viewer/model/engine.h"

#include "apps/viewer/model/painter.h"
#include "apps/viewer/model/properties.h"
#include "diagnostics/merge.h"
#include "loaders/edits/scene_edits.h"
#include "loaders/scene_contents.h"
#include "platform/files.h"

#include <algorithm>
#include <utility>

namespace shadery::viewer {
namespace {

/// As `check` would. It runs beside the drawing.
Diagnostics lintShaders(const std::set<Path>& files, const workspace::Snapshot& snapshot, const std::stop_token& stop) {
    Diagnostics findings;
    try {
        for (const Path& file : files)
            if (!stop.stop_requested())
                addEachOnce(findings, snapshot.linter().check(file, {}).diagnostics);
    } catch (const std::exception& error) {
        findings.append_range(session::diagnosticsOf(error));
    }
    return findings;
}

} // namespace

Engine::Engine(const gpu::DeviceOptions& options, std::function<void(const Status&)> publish)
    : device_(options), publish_(std::move(publish)),
      status_{.device = device_.name(), .isSoftware = device_.isSoftware()} {}

Engine::~Engine() = default;

void Engine::announce(const char* activity) {
    status_.activity = activity;
    publish_(status_);
}

bool Engine::step(const Request& request) {
    const Revisions &wanted = request.revisions, &done = status_.revisions;
    if (wanted.input != done.input || live_.hasChanged())
        load(request);
    if (needsEdits_ || wanted.edits != done.edits)
        applyEdits(request);
    if (!request.size)
        return false;
    if (needsDraw_ || wanted.picture != done.picture || (needsSharp_ && !request.isMoving))
        draw(request);
    else if (!request.isMoving && (wanted.pixel != done.pixel || (needsTrace_ && request.pixel)))
        tracePixel(request);
    else if (!request.isMoving && wanted.timings != done.timings)
        measure(request);
    else if (!stepLint(request))
        return false;
    announce("");
    return true;
}

void Engine::load(const Request& request) {
    const bool opens = std::exchange(status_.revisions.input, request.revisions.input) != request.revisions.input;
    if (opens)
        live_.open(request.input, request.compiler);
    if (std::exchange(openFile_, request.input.file) != request.input.file) {
        good_ = {};
        status_ = {.device = status_.device, .isSoftware = status_.isSoftware, .revisions = status_.revisions};
    }
    status_.changedFiles = live_.changedFiles();
    status_.reloads += opens ? 0 : 1;
    status_.profile = nullptr;
    announce(opens ? "Loading" : "Compiling");
    lintThread_.request_stop();
    warnings_.clear();
    failure_.clear();
    try {
        loaded_ = live_.load();
        status_.loaded = loaded_.file;
    } catch (const std::exception& error) {
        loaded_ = {};
        failure_ = session::diagnosticsOf(error);
    }
    needsEdits_ = needsLint_ = isFirstPicture_ = true;
}

void Engine::applyEdits(const Request& request) {
    status_.revisions.edits = request.revisions.edits;
    needsEdits_ = false;
    needsDraw_ = true;
    // It keeps the textures that the edits chose alive, so that they are not read again.
    const session::Loaded earlier = std::exchange(edited_, loaded_);
    if (!loaded_.file)
        return;
    failure_.clear();
    try {
        const loaders::SceneEdits edits = loaders::editsThatFit(request.edits, *loaded_.file);
        edited_.file = std::make_shared<loaders::SceneFile>(
            loaders::withEdits(*loaded_.file, edits, loaded_.tools->compiler, live_.assets()));
        status_.edited = edited_.file;
    } catch (const std::exception& error) {
        edited_ = {};
        status_.edited = loaded_.file;
        failure_ = session::diagnosticsOf(error);
    }
}

void Engine::draw(const Request& request) {
    const bool hasMoved =
        std::exchange(status_.revisions.picture, request.revisions.picture) != request.revisions.picture;
    const bool wasBlurred = std::exchange(needsSharp_, false);
    needsDraw_ = false;
    status_.errors = failure_;
    try {
        if (edited_.file) {
            drawWith(edited_, request);
            good_ = edited_;
            return;
        }
    } catch (const gpu::DeviceLost& error) {
        // Drawing it again at each move would have the driver reset the GPU each time.
        status_.errors = failure_ =
            session::diagnosticsOf(RunError(error.what(), "save or change something to draw again"));
        if (good_.file == edited_.file)
            good_ = {};
        edited_ = {};
        return;
    } catch (const std::exception& error) {
        status_.errors = session::diagnosticsOf(error);
    }
    // The camera still works while a shader is broken, as far as the variants that it needs were compiled before.
    if (!good_.file || good_.file == edited_.file || (!hasMoved && !wasBlurred))
        return;
    try {
        drawWith(good_, request);
    } catch (const std::exception& error) {
        for (const Diagnostic& each : session::diagnosticsOf(error))
            addOnce(status_.errors, each);
    }
}

void Engine::drawWith(const session::Loaded& loaded, const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    const float scale = request.isMoving ? movingScale_ : 1;
    keptState_.prepare(loaded, request, device_);
    Painting painting = paint(loaded, request, scale, device_);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    const float next = scaleAfter(scale, taken.count());
    if (!std::exchange(isFirstPicture_, false) || !status_.picture)
        movingScale_ = request.isMoving || next == 1 ? next : std::min(movingScale_, next);
    status_.picture = painting.picture;
    // Another device may have taken over.
    status_.device = device_.name();
    status_.isSoftware = device_.isSoftware();
    needsSharp_ = scale < 1;
    needsTrace_ = true;
    if (!painting.passes.empty() && scale == 1)
        setPasses(std::move(painting.passes));

    addEachOnce(warnings_, loaded.tools->compiler.takeWarnings());
    DiagnosticSet errors;
    DiagnosticSet others;
    // A Unity material whose shader is broken is drawn magenta, and its errors come as notes.
    for (const Diagnostics& notes : {loaded.file->notes, warnings_, painting.notes})
        for (const Diagnostic& note : notes)
            (note.severity == Severity::Error ? errors : others).add(note);
    addEachOnce(status_.errors, errors.list());
    status_.notes = others.list();
}

void Engine::setPasses(std::vector<PassRow> passes) {
    if (status_.passes && *status_.passes == passes)
        return;
    status_.passes = std::make_shared<std::vector<PassRow>>(std::move(passes));
    status_.profile = nullptr;
}

frame::Frame Engine::goodFrame(const Request& request) {
    return good_.tools->builder.build(sceneToDraw(good_, request, device_), *request.size);
}

void Engine::tracePixel(const Request& request) {
    needsTrace_ = false;
    std::shared_ptr<PixelReport> report;
    if (request.pixel && good_.file) {
        announce("Tracing the pixel");
        try {
            report = std::make_shared<PixelReport>(
                reportPixel(goodFrame(request), *request.pixel, request.pixelDraw, good_.tools->compiler, device_));
        } catch (const std::exception& error) {
            report = std::make_shared<PixelReport>(
                PixelReport{.pixel = *request.pixel, .remarks = {session::diagnosticsOf(error).front().message}});
        }
    }
    status_.pixel = report;
    status_.revisions.pixel = request.revisions.pixel;
}

void Engine::measure(const Request& request) {
    if (good_.file) {
        announce("Timing the draws");
        try {
            const frame::Frame frame = goodFrame(request);
            setPasses(passRowsOf(frame));
            status_.profile = std::make_shared<inspect::Profile>(inspect::profileFrame(frame, device_));
        } catch (const std::exception& error) {
            addOnce(status_.notes, session::diagnosticsOf(error).front());
        }
    }
    status_.revisions.timings = request.revisions.timings;
}

bool Engine::stepLint(const Request& request) {
    if (lintResult_.valid()) {
        if (lintResult_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return false;
        Diagnostics findings = lintResult_.get();
        if (!needsLint_)
            status_.findings = std::move(findings);
        return true;
    }
    if (!std::exchange(needsLint_, false) || !loaded_.file)
        return false;
    std::set<Path> files;
    for (const scene::MaterialPointer& material : loaders::materialsOf(*loaded_.file))
        if (!isStock(*material->shader))
            files.insert(material->shader->path);
    workspace::SnapshotPointer snapshot = loaded_.tools->snapshot;
    // `check` compiles for the desktop, whatever the picture shows.
    if (compiler::Options options = request.compiler;
        options.halfPrecision.value_or(false) || options.platform != urp::Platform::Vulkan) {
        options.halfPrecision.reset();
        options.platform = urp::Platform::Vulkan;
        options.holdsToPlatform = false;
        snapshot = workspace::Workspace(nativeHost(), {options}).snapshot();
    }
    std::promise<Diagnostics> promise;
    lintResult_ = promise.get_future();
    lintThread_ =
        std::jthread([this, files, snapshot, result = std::move(promise)](const std::stop_token& stop) mutable {
            result.set_value(lintShaders(files, *snapshot, stop));
            wake();
        });
    return false;
}

} // namespace shadery::viewer
