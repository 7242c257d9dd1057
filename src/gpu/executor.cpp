#include "gpu/executor.h"

#include "gpu/recorder.h"

#include <ranges>

namespace shadery::gpu {
namespace {

/// lavapipe maps memory for each descriptor set, which is slow, and Linux allows a process about 65,000 mappings. So
/// draws are submitted this many at a time, and their sets are used again.
constexpr std::size_t kMostDrawsAtOnce = 256;

std::vector<Submission> planSubmissions(const frame::Frame& frame, bool passesApart) {
    std::vector<Submission> submissions;
    std::size_t room = 0;
    for (std::size_t pass = 0; pass < frame.passes.size(); ++pass) {
        const std::span draws(frame.passes[pass].draws);
        std::size_t done = 0;
        do {
            const std::size_t count = std::min(draws.size() - done, kMostDrawsAtOnce);
            if (submissions.empty() || passesApart || count > room) {
                submissions.emplace_back();
                room = kMostDrawsAtOnce;
            }
            submissions.back().push_back({pass, draws.subspan(done, count), done == 0});
            room -= count;
            done += count;
        } while (done < draws.size());
    }
    return submissions;
}

struct Running {
    const Submission& stretches;
    std::optional<Timings> timings;
    std::optional<Commands> commands;

    void finish(std::vector<double>& millisecondsByPass) {
        commands->finish();
        if (timings)
            for (const auto& [stretch, milliseconds] : std::views::zip(stretches, timings->read()))
                millisecondsByPass[stretch.pass] += milliseconds;
    }
};

} // namespace

Report executeFrame(Resources& resources, const frame::Frame& frame, const ExecuteOptions& options) {
    Report report;
    resources.textures.dropOrphans();
    resources.meshes.dropOrphans();
    resources.programs.dropOrphans();
    resources.targets.reset(frame.targets, report.notes);

    Descriptors descriptors(resources.context, frame, resources.textures, resources.targets, report.notes,
                            options.returnsData);
    std::optional<Statistics> statistics;
    if (options.statistics)
        statistics.emplace(resources.context, frame);
    const bool isTimed = options.timings && resources.context.limits().timestampComputeAndGraphics == VK_TRUE;
    report.milliseconds.resize(isTimed ? frame.passes.size() : 0);

    // Each submission is recorded while the one before it runs.
    std::unique_ptr<Running> running;
    const auto finishRunning = [&] {
        if (const std::unique_ptr<Running> last = std::move(running))
            last->finish(report.milliseconds);
    };
    const std::vector<Submission> submissions = planSubmissions(frame, options.afterPass != nullptr);
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        auto next = std::make_unique<Running>(submissions[index]);
        if (isTimed)
            next->timings.emplace(resources.context, countOf(next->stretches));
        descriptors.beginSubmission();
        next->commands.emplace(resources.context, [&](VkCommandBuffer commands) {
            if (statistics && index == 0)
                statistics->reset(commands);
            record({resources, frame, descriptors, statistics ? &*statistics : nullptr,
                    next->timings ? &*next->timings : nullptr, options.rasterises},
                   next->stretches, commands);
        });
        next->commands->start();
        finishRunning();
        running = std::move(next);
        // A target can be read only between submissions.
        if (options.afterPass && (index + 1 == submissions.size() || submissions[index + 1].front().startsPass)) {
            finishRunning();
            options.afterPass(submissions[index].back().pass, TargetReader(resources.targets));
        }
    }
    finishRunning();

    report.picture = resources.targets.read(frame.picture);
    if (statistics)
        report.statistics = statistics->read();
    if (options.returnsData)
        report.data = descriptors.readData();
    return report;
}

} // namespace shadery::gpu
