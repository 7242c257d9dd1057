// Runs frames on a Vulkan device. No other header of this folder is for use outside it.
#pragma once

#include "frame/frame.h"

#include <functional>

namespace shadery::gpu {

/// Cpu is always the bundled software device. Auto takes a GPU if one is fit, else the software device.
enum class DeviceChoice : std::uint8_t { Auto, Cpu, Gpu };

struct DeviceOptions {
    DeviceChoice choice = DeviceChoice::Auto;
    /// With one, the validation layer is on, synchronisation checks included, and hands it every warning and error.
    std::function<void(const std::string& message)> validation;
};

struct ExecuteOptions {
    bool statistics = false;
};

/// Linear RGBA, row 0 at the top. A depth target's value is in red.
struct Picture {
    frame::Size size;
    std::vector<glm::vec4> pixels;

    const glm::vec4& at(std::uint32_t x, std::uint32_t y) const { return pixels[(std::size_t{y} * size.width) + x]; }
};

struct DrawStatistics {
    /// The primitives that reach the rasteriser: after tessellation and the geometry stage, before clipping and
    /// culling.
    std::uint64_t triangles = 0;
    /// Runs of the fragment stage, as the device counts them.
    std::uint64_t fragments = 0;
    /// The samples that passed every test.
    std::uint64_t samplesPassed = 0;
    std::uint64_t patches = 0;
    std::uint64_t domainInvocations = 0;
};

struct Report {
    Picture picture;
    /// By pass and then by draw, as in the frame. Empty unless asked for.
    std::vector<std::vector<DrawStatistics>> statistics;
    /// What this device could only approximate.
    Diagnostics notes;
};

/// Keeps what it made for a mesh, an image or a program for as long as the caller keeps that alive.
/// Use it from one thread at a time.
class Device {
public:
    /// Throws RunError if there is no such device.
    explicit Device(const DeviceOptions& options = {});
    ~Device();

    const std::string& name() const;
    bool isSoftware() const;

    /// Throws RunError if the device fails or lacks something that the frame needs.
    Report execute(const frame::Frame& frame, const ExecuteOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shadery::gpu
