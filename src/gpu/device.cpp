#include "gpu/device.h"

#include "diagnostics/option_names.h"
#include "frame/validate.h"
#include "gpu/executor.h"
#include "gpu/renderdoc.h"
#include "gpu/watchdog.h"

#include <chrono>

namespace shadery::gpu {

Picture ResourceReader::operator()(const frame::View& view) const {
    return textures_.read(view);
}

std::vector<std::byte> ResourceReader::operator()(frame::BufferId buffer) const {
    return buffers_.read(buffer);
}

Patch ResourceReader::changes(frame::TextureId texture) const {
    return textures_.readChanges(texture);
}

struct Device::State {
    explicit State(DeviceOptions wanted) : options(std::move(wanted)) { open(); }

    void open() {
        resources.reset();
        resources = std::make_unique<Resources>(options);
        name = resources->context.properties().deviceName;
        isSoftware = resources->context.isSoftware();
        if (!resources->context.whyNoGpu().empty())
            noteFallback(resources->context.whyNoGpu());
    }

    void noteFallback(const std::string& cause) {
        notes = {{.severity = Severity::Note,
                  .rule = "unsupported"_rule,
                  .message = "the software device draws in place of a GPU: " + cause,
                  .help = spellOption("device", "cpu") + " chooses the software device without this message"}};
    }

    Report run(const frame::Frame& frame, const ExecuteOptions& how) {
        if (!resources)
            open();
        try {
            return executeFrame(*resources, frame, how);
        } catch (const DeviceLost&) {
            resources.reset();
            throw;
        }
    }

    Report runOrFallBack(const frame::Frame& frame, const ExecuteOptions& how) {
        try {
            return run(frame, how);
        } catch (const DeviceUnfit& error) {
            // A caller that is shown each pass may have seen some already.
            if (options.choice != DeviceChoice::Auto || isSoftware || how.afterPass)
                throw;
            options.choice = DeviceChoice::Cpu;
            resources.reset();
            noteFallback(error.what());
        }
        return run(frame, how);
    }

    DeviceOptions options;
    /// Null from the loss or closing of the device until the next frame.
    std::unique_ptr<Resources> resources;
    std::string name;
    bool isSoftware = false;
    Diagnostics notes;
    std::chrono::duration<double, std::milli> busy{0};
};

Device::Device(const DeviceOptions& options) : state_(std::make_unique<State>(options)) {}

Device::~Device() = default;

const std::string& Device::name() const {
    return state_->name;
}

bool Device::isSoftware() const {
    return state_->isSoftware;
}

const Diagnostics& Device::notes() const {
    return state_->notes;
}

void Device::close() {
    state_->resources.reset();
}

double Device::busyMilliseconds() const {
    return state_->busy.count();
}

Report Device::execute(const frame::Frame& frame, const ExecuteOptions& options) {
    if (const std::vector<frame::Fault> faults = frame::validate(frame); !faults.empty())
        throw RunError("the frame cannot run: " + faults.front().message);
    std::optional<Watchdog> watchdog;
    if (state_->options.timeoutSeconds > 0)
        watchdog.emplace(state_->options.timeoutSeconds, [&] { state_->options.timedOut(frame); });
    Report report;
    const auto run = [&] {
        const auto start = std::chrono::steady_clock::now();
        report = state_->runOrFallBack(frame, options);
        state_->busy += std::chrono::steady_clock::now() - start;
    };
    if (!options.capture) {
        run();
    } else if (const std::string file = captureWithRenderDoc(run); !file.empty()) {
        report.capture = file;
        report.notes.push_back({Severity::Note, "renderdoc"_rule, "RenderDoc captured the frame in " + file});
    }
    report.notes.append_range(notes());
    return report;
}

} // namespace shadery::gpu
