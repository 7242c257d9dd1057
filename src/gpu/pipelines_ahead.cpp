#include "gpu/pipelines_ahead.h"

#include "workspace/all_cores.h"

#include <map>
#include <vector>

namespace shadery::gpu {
namespace {

/// A program keeps its pipelines without a lock, so one thread makes them all.
struct LackingPipelines {
    DeviceProgram* program;
    std::vector<std::pair<const frame::DrawState*, PassFormats>> uses;
};

std::vector<LackingPipelines> findLackingPipelines(Resources& resources, const frame::Frame& frame) {
    std::vector<LackingPipelines> lacking;
    std::map<const DeviceProgram*, std::size_t> places;
    frame::Table<frame::ShadingId, const frame::Pass*> lastUser(frame.shadings.size());
    for (const frame::Pass& pass : frame.passes)
        for (const frame::Draw& draw : pass.draws()) {
            if (std::exchange(lastUser[draw.shading], &pass) == &pass)
                continue;
            const frame::Shading& shading = frame.shadings[draw.shading];
            const PassFormats formats = resources.textures.formatsOf(pass.raster());
            DeviceProgram& program = resources.programFor(shading);
            if (program.hasPipeline(shading.state, formats))
                continue;
            const auto [place, isNew] = places.try_emplace(&program, lacking.size());
            if (isNew)
                lacking.push_back({&program});
            lacking[place->second].uses.emplace_back(&shading.state, formats);
        }
    return lacking;
}

} // namespace

void createPipelinesAhead(Resources& resources, const frame::Frame& frame) {
    try {
        const std::vector<LackingPipelines> lacking = findLackingPipelines(resources, frame);
        workspace::onAllCores(lacking.size(), [&](std::size_t index) {
            for (const auto& [state, formats] : lacking[index].uses)
                lacking[index].program->pipeline(*state, formats);
        });
    } catch (const RunError&) {
        return;
    }
}

} // namespace shadery::gpu
