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
    /// Called on another thread once a frame has taken `timeoutSeconds`. Vulkan cannot stop a shader or a driver's
    /// compiler, so the only way out is to end the process.
    std::function<void(const frame::Frame& frame)> timedOut;
    double timeoutSeconds = 0;
    /// With DeviceChoice::Gpu: its number in listGpus, from 1, or a part of its name. Empty takes the best.
    std::string gpu;
};

/// The driver has given the device up. The next frame opens it again.
struct DeviceLost : RunError {
    using RunError::RunError;
};

/// Linear RGBA, row 0 at the top. A depth target's value is in red.
struct Picture {
    frame::Size size;
    std::vector<glm::vec4> pixels;

    const glm::vec4& at(std::uint32_t x, std::uint32_t y) const { return pixels[(std::size_t{y} * size.width) + x]; }
};

/// A part of a target.
struct Patch {
    /// From the picture's top left.
    std::uint32_t left = 0;
    std::uint32_t top = 0;
    Picture picture;
};

class FrameTextures;
class FrameBuffers;

/// Reads textures and buffers in the middle of a frame. Of several samples a pixel, colour is their mean and depth the
/// first.
class ResourceReader {
public:
    ResourceReader(FrameTextures& textures, FrameBuffers& buffers) : textures_(textures), buffers_(buffers) {}

    /// The view's first mip and layer. Of a volume, that layer is a slice.
    Picture operator()(const frame::View& view) const;
    Picture operator()(frame::TextureId texture) const { return (*this)(frame::View{texture}); }
    std::vector<std::byte> operator()(frame::BufferId buffer) const;

    /// The smallest rectangle around what differs from the last such call, which may have no pixels. The first call in
    /// a frame gives the whole target.
    Patch changes(frame::TextureId texture) const;

private:
    FrameTextures& textures_;
    FrameBuffers& buffers_;
};

struct ExecuteOptions {
    bool statistics = false;
    /// Times each pass by itself: it starts when the last has ended.
    bool timings = false;
    /// If not, only the stages before the rasteriser run.
    bool rasterises = true;
    bool returnsData = false;
    /// Whether later frames start with what this one leaves in its kept textures and buffers. Without it the run leaves
    /// no trace, so that tools can run one frame many times.
    bool advances = false;
    /// Whether it forgets what earlier frames left there, as the first of a sequence does.
    bool startsAfresh = false;
    /// Has RenderDoc capture the frame, if it has loaded this program.
    bool capture = false;
    std::function<void(std::size_t pass, const ResourceReader& read)> afterPass;
    /// For Report::second.
    std::optional<frame::TextureId> alsoReads;
};

struct DrawStatistics {
    /// Runs of the vertex stage.
    std::uint64_t vertices = 0;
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
    /// Another texture as the frame left it, if one was asked for.
    std::optional<Picture> second;
    /// By pass and then by draw, as in the frame. Empty unless asked for.
    std::vector<std::vector<DrawStatistics>> statistics;
    /// By pass. Empty unless asked for, or if the device has no clock.
    std::vector<double> milliseconds;
    /// Frame::data as the shaders left it. Empty unless asked for.
    std::vector<std::byte> data;
    /// The file that RenderDoc wrote, if any.
    std::string capture;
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
    /// Why the software device stands in for a GPU, if it does. Each report has them too.
    const Diagnostics& notes() const;

    /// Frees all that it holds, and forgets what frames have kept. The next frame opens it again.
    void close();

    /// From the start to the end of each frame so far.
    double busyMilliseconds() const;

    /// Throws RunError if the frame is not valid, or if the device fails or lacks something that the frame needs. With
    /// DeviceChoice::Auto the software device then takes over from a GPU that lacks something, and a note says so.
    Report execute(const frame::Frame& frame, const ExecuteOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shadery::gpu
