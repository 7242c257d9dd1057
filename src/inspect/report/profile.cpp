#include "inspect/report/profile.h"

#include "image/texels.h"
#include "inspect/edit_frame.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ranges>

namespace shadery::inspect {
namespace {

/// By pass. The least of a few runs is the one least disturbed. A slow frame is not run again.
std::vector<double> leastTimes(const frame::Frame& frame, gpu::Device& device, bool rasterises) {
    constexpr int kRuns = 3;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    // The software device would compile each shader again for a run without statistics.
    const gpu::ExecuteOptions options{.statistics = device.isSoftware(), .timings = true, .rasterises = rasterises};
    std::vector<double> least;
    for (int run = 0; run < kRuns && (run == 0 || std::chrono::steady_clock::now() < enough); ++run) {
        const gpu::Report report = device.execute(frame, options);
        least.resize(report.milliseconds.size(), std::numeric_limits<double>::infinity());
        for (auto [best, time] : std::views::zip(least, report.milliseconds))
            best = std::min(best, time);
    }
    return least;
}

void addTimes(Profile& profile, frame::Frame frame, gpu::Device& device) {
    const std::vector<double> passTimes = leastTimes(frame, device, true);
    profile.timed = !passTimes.empty();
    for (auto [pass, time] : std::views::zip(profile.passes, passTimes))
        pass.milliseconds = time;
    const std::vector<Step> steps = splitEveryDraw(frame);
    const std::vector<double> whole = leastTimes(frame, device, true);
    const std::vector<double> geometry = leastTimes(frame, device, false);
    for (const auto& [step, time, geometryTime] : std::views::zip(steps, whole, geometry))
        if (step.draw) {
            DrawProfile& draw = profile.passes[step.pass].draws[*step.draw];
            draw.milliseconds = time;
            draw.geometryMilliseconds = std::min(geometryTime, time);
        }
}

/// With mip levels and a cache, each run of a stage brings in about one new texel of each texture that it reads.
std::uint64_t estimateTextureBytes(const frame::Frame& frame, const frame::Draw& draw,
                                   const gpu::DrawStatistics& counts) {
    constexpr std::uint32_t kFragmentBit = 1U << static_cast<unsigned>(Stage::Fragment);
    std::uint64_t bytes = 0;
    for (const auto& [resource, binding] :
         std::views::zip(frame.shadings[draw.shading].program->resources, draw.bindings)) {
        if (!isTexture(resource))
            continue;
        const std::uint64_t runs =
            ((resource.stages & kFragmentBit) != 0 ? counts.fragments : 0) +
            ((resource.stages & ~kFragmentBit) != 0 ? counts.vertices + counts.domainInvocations : 0);
        if (const auto* view = binding.as<frame::View>()) {
            const frame::Texture& target = frame.textures[view->texture];
            bytes += std::min(runs, std::uint64_t{target.size.width} * target.size.height) * target.samples *
                     frame::factsOf(target.format).bytes;
        } else {
            const image::Image& image = *frame.images[*binding.as<frame::ImageId>()];
            bytes += std::min(runs * image::bytesPerTexel(image.format), bytesOf(image));
        }
    }
    return bytes;
}

/// Each sample that passes writes its colour, after reading it if it blends, and reads and writes depth as its state
/// says.
std::uint64_t estimateTargetBytes(const frame::Frame& frame, const frame::Raster& raster, const frame::DrawState& state,
                                  const gpu::DrawStatistics& counts) {
    using enum shaderlab::Compare;
    const auto bytesIn = [&](const frame::Attachment& attachment) {
        return frame::factsOf(frame.textures[attachment.view.texture].format).bytes;
    };
    std::uint64_t perSample = 0;
    for (const auto& [color, target] : std::views::zip(raster.colors, state.targets))
        if (target.mask != 0)
            perSample += (target.blends() ? 2 : 1) * bytesIn(color);
    if (raster.depth && state.depthTest != Disabled)
        perSample += ((state.depthTest != Always ? 1 : 0) + (state.depthWrite ? 1 : 0)) * bytesIn(*raster.depth);
    return perSample * counts.samplesPassed;
}

} // namespace

Profile profileFrame(const frame::Frame& frame, gpu::Device& device) {
    std::size_t draws = 0;
    for (const frame::Pass& pass : frame.passes)
        draws += pass.draws().size();
    if (draws > kMostProfiledDraws)
        throw InputError(
            "limit"_rule,
            fmt::format("the frame has {} draws, past the profiler's limit of {}", draws, kMostProfiledDraws), {},
            "turn on `instancing` for the materials that many objects share");

    const gpu::Report report = device.execute(frame, {.statistics = true, .capture = true});
    Profile profile{
        .device = device.name(), .software = device.isSoftware(), .picture = report.picture, .notes = report.notes};
    for (const auto& [pass, statistics] : std::views::zip(frame.passes, report.statistics)) {
        PassProfile& profiled = profile.passes.emplace_back();
        for (const auto& [draw, counts] : std::views::zip(pass.draws(), statistics))
            profiled.draws.push_back(
                {.counts = counts,
                 .textureBytes = estimateTextureBytes(frame, draw, counts),
                 .targetBytes = estimateTargetBytes(frame, pass.raster(), frame.shadings[draw.shading].state, counts)});
    }
    std::vector<BufferContents> contents = readBufferContents(frame, device);
    for (auto [profiled, buffers] : std::views::zip(profile.passes, contents))
        profiled.buffers = std::move(buffers);
    addTimes(profile, frame, device);
    return profile;
}

std::string describeTiming(const Profile& profile) {
    if (!profile.timed)
        return fmt::format("There are no times, as {} has no clock.", profile.device);
    if (profile.software)
        return fmt::format("Times are relative only: they are from the software device, {}, and are not a GPU's cost.",
                           profile.device);
    return fmt::format("Times are from {}.", profile.device);
}

glm::uvec3 groupsOf(const frame::Dispatch& dispatch, const PassProfile& profiled) {
    if (!dispatch.indirect)
        return dispatch.groups;
    const std::vector<std::uint32_t>& words = profiled.buffers.arguments.at(*dispatch.indirect);
    return {words[0], words[1], words[2]};
}

std::uint64_t bytesOf(const image::Image& image) {
    std::uint64_t bytes = 0;
    for (const image::Level& level : image.levels)
        bytes += level.size();
    return bytes;
}

bool isTexture(const ir::Resource& resource) {
    return resource.kind == ir::ResourceKind::Texture || resource.kind == ir::ResourceKind::TextureWithSampler;
}

} // namespace shadery::inspect
