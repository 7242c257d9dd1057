#include "inspect/report/snapshots.h"

#include "frame/access.h"
#include "image/texels.h"
#include "inspect/edit_frame.h"
#include "inspect/report/exact_values.h"
#include "inspect/report/png_address.h"
#include "inspect/views/painting.h"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <utility>

namespace shadery::inspect {
namespace {

/// A target as the last step left it.
struct Canvas {
    gpu::Picture picture;
    std::optional<DepthScale> depthScale;
    bool holdsNormals = false;
    bool holdsSrgb = false;
    /// What the last snapshot took for each pixel that it showed.
    double bytesPerPixel = 0;
    bool reduced = false;
    bool lacksValues = false;

    glm::vec4 shown(const glm::vec4& value) const {
        if (depthScale)
            return {glm::vec3(depthScale->greyOf(value.r)), 1};
        return {holdsNormals ? (glm::vec3(value) + 1.F) / 2.F : glm::vec3(value), 1};
    }
};

/// A target that a step may have changed.
struct Reading {
    frame::TextureId target{};
    /// Roughly in proportion to the size of its snapshot.
    double weight = 0;
    bool endsPass = false;
};

class SnapshotRecorder {
public:
    SnapshotRecorder(const frame::Frame& frame, const Profile& profile, const SnapshotOptions& options)
        : split_(frame), bytesLeft_(static_cast<double>(options.budgetBytes)), canvases_(frame.textures.size()),
          colorValues_(options.valueBytes / 4), depthValues_(options.valueBytes / 8),
          wholeValues_(options.valueBytes / 8 * 5) {
        for (const Step& step : splitEveryDraw(split_))
            plan(frame, profile, step);
        for (const frame::TextureId target : canvases_.ids()) {
            canvases_[target].holdsNormals = frame.textures[target].holdsNormals;
            canvases_[target].holdsSrgb = options.gammaSpace && target != frame.picture;
        }
    }

    /// A depth target keeps one scale of greys through all steps, so it takes a run to find that.
    void findDepthScales(frame::Frame frame, gpu::Device& device) {
        maskColors(frame);
        const auto afterPass = [&](std::size_t index, const gpu::ResourceReader& read) {
            const frame::Pass& pass = frame.passes[index];
            if (pass.isRaster() && pass.raster().depth && pass.role != frame::Role::OnScreen) {
                const frame::TextureId depth = pass.raster().depth->view.texture;
                canvases_[depth].depthScale.emplace(read(depth), frame.isDepthReversed);
            }
        };
        device.execute(frame, {.afterPass = afterPass});
    }

    std::vector<Snapshot> run(gpu::Device& device) {
        const auto afterPass = [&](std::size_t step, const gpu::ResourceReader& read) {
            for (const Reading& reading : readings_[step])
                take(step, reading, read.changes(reading.target));
        };
        device.execute(split_, {.afterPass = afterPass});
        addWholeValues();
        return std::move(snapshots_);
    }

private:
    /// The picture and the camera's own targets come first, and then the others from the frame's end.
    void addWholeValues() {
        std::vector<frame::TextureId> targets = {split_.picture, split_.mainCamera().depth, split_.mainCamera().color};
        for (const Snapshot& snapshot : snapshots_ | std::views::reverse)
            targets.push_back(snapshot.target);
        for (const frame::TextureId target : targets)
            if (std::exchange(canvases_[target].lacksValues, false))
                std::ranges::find(snapshots_ | std::views::reverse, target, &Snapshot::target)->wholeValues =
                    wholeValues_.pack(canvases_[target].picture, channelsToKeep(split_.textures[target].format));
    }
    void plan(const frame::Frame& frame, const Profile& profile, const Step& step) {
        const frame::Pass& pass = frame.passes[step.pass];
        const bool endsPass = (step.draw ? *step.draw + 1 : 0) == pass.draws().size();
        std::vector<Reading>& readings = readings_.emplace_back();
        const auto add = [&](frame::TextureId id, bool written) {
            const frame::Texture& target = frame.textures[id];
            // Depth packs far better than colour, and a clear to nearly nothing.
            double weight = static_cast<double>(target.size.width) * target.size.height;
            if (step.draw)
                weight = std::min(
                    weight, static_cast<double>(profile.passes[step.pass].draws[*step.draw].counts.samplesPassed) /
                                target.samples);
            weight *= (frame::isDepth(target.format) ? 0.1 : 1) * (step.draw || !pass.isRaster() ? 1 : 0.1);
            if ((written && weight > 0) || (endsPass && !pass.draws().empty())) {
                readings.push_back({id, written ? weight : 0, endsPass});
                weightLeft_ += readings.back().weight;
                ++readingsLeft_;
            }
        };
        if (!pass.isRaster()) {
            for (const frame::Access& access : frame::accessesOf(frame, pass))
                if (const auto* view = std::get_if<frame::View>(&access.resource); view != nullptr && access.writes())
                    add(view->texture, true);
            return;
        }
        const frame::Raster& raster = pass.raster();
        const frame::DrawState* state = step.draw ? &frame.shadings[raster.draws[*step.draw].shading].state : nullptr;
        for (std::size_t index = 0; index < raster.colors.size(); ++index) {
            const frame::Attachment& color = raster.colors[index];
            add(color.view.texture, state != nullptr ? state->targets[index].mask != 0 : color.clear.has_value());
        }
        if (raster.depth)
            add(raster.depth->view.texture, state != nullptr ? state->depthWrite : raster.depth->clear.has_value());
    }

    /// All that the later readings can hardly need. If that is less, a share: half of what is left goes equally, so
    /// that small draws stay sharp, and half by weight.
    double allowanceFor(const Reading& reading) {
        const double share = (1 / static_cast<double>(readingsLeft_)) + (reading.weight / std::max(weightLeft_, 1.0));
        --readingsLeft_;
        weightLeft_ -= reading.weight;
        constexpr double kBytesForWeight = 4, kBytesForReading = 1000;
        const double reserve =
            (kBytesForWeight * weightLeft_) + (kBytesForReading * static_cast<double>(readingsLeft_));
        return std::max(bytesLeft_ - reserve, bytesLeft_ * share / 2);
    }

    /// Brings the canvas up to date, and gives which of the patch's pixels changed.
    static std::vector<std::uint8_t> apply(Canvas& canvas, const gpu::Patch& patch) {
        std::vector<std::uint8_t> changed(patch.picture.pixels.size(), 1);
        if (canvas.picture.pixels.empty()) {
            canvas.picture = patch.picture;
            return changed;
        }
        const auto [width, height] = patch.picture.size;
        for (std::size_t y = 0; y < height; ++y) {
            // As bytes, so that a NaN equals itself.
            const auto after = std::span(patch.picture.pixels).subspan(y * width, width);
            const auto before = std::span(canvas.picture.pixels)
                                    .subspan(((patch.top + y) * canvas.picture.size.width) + patch.left, width);
            const std::byte* afterBytes = std::as_bytes(after).data();
            const std::byte* beforeBytes = std::as_bytes(before).data();
            for (std::size_t x = 0; x < width; ++x)
                changed[(y * width) + x] = std::memcmp(afterBytes + (x * sizeof(glm::vec4)),
                                                       beforeBytes + (x * sizeof(glm::vec4)), sizeof(glm::vec4)) != 0
                                               ? 1
                                               : 0;
            std::ranges::copy(after, before.begin());
        }
        return changed;
    }

    /// Without `changed`, every pixel is shown.
    static std::string encode(const Canvas& canvas, const gpu::Picture& picture, std::span<const std::uint8_t> changed,
                              std::uint32_t scale) {
        const bool asStored = canvas.depthScale || canvas.holdsNormals || canvas.holdsSrgb;
        const glm::uvec2 size(picture.size.width, picture.size.height);
        image::Image image = image::blankImage("", image::ImageShape::Flat,
                                               asStored ? image::TexelFormat::Linear8 : image::TexelFormat::Srgb8,
                                               {(size + scale - 1U) / scale, 1});
        for (std::uint32_t row = 0; row < image.height; ++row)
            for (std::uint32_t column = 0; column < image.width; ++column) {
                const std::size_t x = std::min((column * scale) + (scale / 2), size.x - 1);
                const std::size_t y = std::min((row * scale) + (scale / 2), size.y - 1);
                if (changed.empty() || changed[(y * size.x) + x] != 0)
                    image::writeTexel(image, {column, row, 0}, canvas.shown(picture.pixels[(y * size.x) + x]));
            }
        return pngAddress(image);
    }

    void take(std::size_t step, const Reading& reading, const gpu::Patch& patch) {
        Canvas& canvas = canvases_[reading.target];
        const double allowance = allowanceFor(reading);
        const std::vector<std::uint8_t> changed = apply(canvas, patch);
        Snapshot snapshot{.step = step,
                          .target = reading.target,
                          .left = patch.left,
                          .top = patch.top,
                          .size = patch.picture.size,
                          .changedPixels = static_cast<std::size_t>(std::ranges::count(changed, 1))};
        if (snapshot.changedPixels > 0) {
            const auto shownPixels = [&] {
                return static_cast<double>(snapshot.changedPixels) / (snapshot.scale * snapshot.scale);
            };
            const auto canShrink = [&] { return snapshot.scale < std::max(snapshot.size.width, snapshot.size.height); };
            // Encoding is slow, so a size that is far from fitting is not tried.
            while (std::min(canvas.bytesPerPixel, 1.0) * shownPixels() > allowance && canShrink())
                snapshot.scale *= 2;
            for (;; snapshot.scale *= 2) {
                snapshot.png = encode(canvas, patch.picture, changed, snapshot.scale);
                if (static_cast<double>(snapshot.png.size()) <= allowance || !canShrink())
                    break;
            }
            canvas.bytesPerPixel = static_cast<double>(snapshot.png.size()) / shownPixels();
            canvas.reduced |= snapshot.scale > 1;
            bytesLeft_ -= static_cast<double>(snapshot.png.size());
            const frame::Format format = split_.textures[reading.target].format;
            ValuePacker& packer = frame::isDepth(format) ? depthValues_ : colorValues_;
            snapshot.values = packer.pack(patch.picture, channelsToKeep(format), changed);
            canvas.lacksValues |= snapshot.values.empty();
        }
        if (reading.endsPass && std::exchange(canvas.reduced, false))
            snapshot.wholePng = encode(canvas, canvas.picture, {}, 1);
        if (!snapshot.png.empty() || !snapshot.wholePng.empty())
            snapshots_.push_back(std::move(snapshot));
    }

    frame::Frame split_;
    /// By step.
    std::vector<std::vector<Reading>> readings_;
    double bytesLeft_;
    double weightLeft_ = 0;
    std::size_t readingsLeft_ = 0;
    frame::Table<frame::TextureId, Canvas> canvases_;
    ValuePacker colorValues_;
    ValuePacker depthValues_;
    ValuePacker wholeValues_;
    std::vector<Snapshot> snapshots_;
};

} // namespace

std::vector<Snapshot> takeSnapshots(const frame::Frame& frame, const Profile& profile, gpu::Device& device,
                                    const SnapshotOptions& options) {
    SnapshotRecorder recorder(frame, profile, options);
    recorder.findDepthScales(frame, device);
    return recorder.run(device);
}

} // namespace shadery::inspect
