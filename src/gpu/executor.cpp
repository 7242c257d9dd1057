#include "gpu/executor.h"

#include "gpu/pipelines_ahead.h"
#include "gpu/recorder.h"

#include <ranges>

namespace shadery::gpu {
namespace {

/// lavapipe maps memory for each descriptor set, which is slow, and Linux allows a process about 65,000 mappings. So
/// draws are submitted this many at a time, and their sets are used again.
constexpr std::size_t kMostDrawsAtOnce = 256;

using AccessesByPass = std::vector<std::vector<frame::Access>>;

std::set<frame::TextureId> storageTexturesIn(const AccessesByPass& accesses) {
    std::set<frame::TextureId> textures;
    for (const frame::Access& access : accesses | std::views::join)
        if (const auto* view = std::get_if<frame::View>(&access.resource);
            view != nullptr && access.use == frame::Use::ShaderWrite)
            textures.insert(view->texture);
    return textures;
}

std::vector<Submission> planSubmissions(const frame::Frame& frame, const AccessesByPass& accesses, bool passesApart) {
    std::vector<Submission> submissions;
    std::size_t room = 0;
    for (std::size_t pass = 0; pass < frame.passes.size(); ++pass) {
        const std::span draws = frame.passes[pass].draws();
        std::size_t done = 0;
        do {
            const std::size_t count = std::min(draws.size() - done, kMostDrawsAtOnce);
            if (submissions.empty() || passesApart || count > room || hasIndirectWork(frame.passes[pass])) {
                submissions.emplace_back();
                room = kMostDrawsAtOnce;
            }
            submissions.back().push_back({pass, accesses[pass], draws.subspan(done, count), done == 0});
            room -= count;
            done += count;
        } while (done < draws.size());
    }
    return submissions;
}

struct Running {
    const Submission& batches;
    std::optional<Timings> timings;
    std::optional<Commands> commands;

    void finish(std::vector<double>& millisecondsByPass) {
        commands->finish();
        if (timings)
            for (const auto& [batch, milliseconds] : std::views::zip(batches, timings->read()))
                millisecondsByPass[batch.pass] += milliseconds;
    }
};

} // namespace

Report executeFrame(Resources& resources, const frame::Frame& frame, const ExecuteOptions& options) {
    Report report;
    resources.images.dropOrphans();
    resources.meshes.dropOrphans();
    resources.programs.dropOrphans();
    AccessesByPass accesses;
    for (const frame::Pass& pass : frame.passes)
        accesses.push_back(frame::accessesOf(frame, pass));
    if (options.startsAfresh) {
        resources.textures.forgetKept();
        resources.savedBuffers.clear();
    }
    resources.textures.reset(frame, storageTexturesIn(accesses), report.notes);
    createPipelinesAhead(resources, frame);

    FrameBuffers buffers(resources.context, frame, resources.savedBuffers, options.returnsData);
    Descriptors descriptors(resources, frame, buffers, report.notes);
    std::optional<Statistics> statistics;
    if (options.statistics)
        statistics.emplace(resources.context, frame);
    const bool isTimed = options.timings && resources.context.limits().timestampComputeAndGraphics == VK_TRUE;
    report.milliseconds.resize(isTimed ? frame.passes.size() : 0);

    IndirectCounts counts;
    // Each submission is recorded while the one before it runs.
    std::unique_ptr<Running> running;
    const auto finishRunning = [&] {
        if (const std::unique_ptr<Running> last = std::move(running))
            last->finish(report.milliseconds);
    };
    const std::vector<Submission> submissions = planSubmissions(frame, accesses, options.afterPass != nullptr);
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        if (const Batch& first = submissions[index].front();
            first.startsPass && hasIndirectWork(frame.passes[first.pass])) {
            finishRunning();
            counts.read(frame.passes[first.pass], buffers, report.notes);
        }
        auto next = std::make_unique<Running>(submissions[index]);
        if (isTimed)
            next->timings.emplace(resources.context, countOf(next->batches));
        descriptors.beginSubmission();
        next->commands.emplace(resources.context, [&](VkCommandBuffer commands) {
            if (statistics && index == 0)
                statistics->reset(commands);
            record({resources, frame, buffers, descriptors, counts, statistics ? &*statistics : nullptr,
                    next->timings ? &*next->timings : nullptr, options.rasterises},
                   next->batches, commands);
        });
        next->commands->start();
        finishRunning();
        running = std::move(next);
        // A target can be read only between submissions.
        if (options.afterPass && (index + 1 == submissions.size() || submissions[index + 1].front().startsPass)) {
            finishRunning();
            options.afterPass(submissions[index].back().pass, ResourceReader(resources.textures, buffers));
        }
    }
    finishRunning();

    report.picture = resources.textures.read({frame.picture});
    if (options.alsoReads)
        report.second = resources.textures.read({*options.alsoReads});
    if (statistics)
        report.statistics = statistics->read();
    if (options.returnsData)
        report.data = buffers.readData();
    if (options.advances) {
        resources.textures.advance();
        buffers.advance();
    }
    return report;
}

} // namespace shadery::gpu
