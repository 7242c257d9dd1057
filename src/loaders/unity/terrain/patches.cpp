#include "loaders/unity/terrain/patches.h"

#include "diagnostics/deadline.h"
#include "geometry/geometry.h"
#include "workspace/all_cores.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <queue>

namespace shadery::loaders::unity {
namespace {

struct GroundPatch {
    glm::ivec2 corner{0};
    /// From one of its vertices to the next, in samples. A power of two.
    int step = 1;
    /// A bound on how far its heights then are from the true ones.
    float error = 0;
};

/// The triangles of a square of cells, which share a vertex for each sample.
class PatchMesh {
public:
    PatchMesh(const Ground& ground, glm::ivec2 corner, int side)
        : ground_(ground), corner_(corner), across_(side + 1), vertices_(across_ * across_) {}

    void addTriangle(std::initializer_list<glm::ivec2> samples) {
        const Heightfield& field = *ground_.field;
        for (const glm::ivec2 sample : samples) {
            std::uint32_t& vertex = vertices_[((sample.y - corner_.y) * across_) + (sample.x - corner_.x)];
            if (vertex == 0) {
                mesh_.positions.push_back(field.position(sample));
                mesh_.normals.push_back(ground_.normal(sample));
                mesh_.uvSets.front().emplace_back(glm::vec2(sample) / static_cast<float>(field.cells()), 0, 1);
                vertex = static_cast<std::uint32_t>(mesh_.positions.size());
            }
            mesh_.indices.push_back(vertex - 1);
        }
    }

    geometry::Mesh finish() && {
        mesh_.uvSets.push_back(mesh_.uvSets.front());
        mesh_.subMeshes = {{0, static_cast<std::uint32_t>(mesh_.indices.size())}};
        mesh_.bounds = geometry::boundsOf(mesh_.positions);
        return std::move(mesh_);
    }

private:
    const Ground& ground_;
    glm::ivec2 corner_;
    std::size_t across_;
    /// By sample: its vertex, counted from 1, or 0.
    std::vector<std::uint32_t> vertices_;
    geometry::Mesh mesh_{.name = "Terrain", .uvSets = {{}}};
};

class PatchGrid {
public:
    explicit PatchGrid(const Ground& ground)
        : ground_(ground), field_(*ground.field), across_(std::clamp(field_.cells() / 64, 1, 16)),
          side_(field_.cells() / across_) {
        for (int index = 0; index < across_ * across_; ++index)
            patches_.push_back({glm::ivec2(index % across_, index / across_) * side_});
    }

    /// Halves the patch whose error would look smallest, again and again.
    void coarsen(std::size_t mostCells, const std::function<float(const glm::vec3&, float)>& distanceTo) {
        std::size_t cells = cellsOf({}) * patches_.size();
        if (cells <= mostCells)
            return;
        using Candidate = std::tuple<float, float, std::size_t>;
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> waiting;
        const auto offer = [&](std::size_t index) {
            const GroundPatch& patch = patches_[index];
            if (patch.step >= side_)
                return;
            const glm::vec3 centre = field_.position(patch.corner + side_ / 2);
            const float radius = glm::distance(centre, field_.position(patch.corner));
            const float error = patch.error + errorOfHalving(patch);
            // Where nothing is lost, the finest patches go first.
            const float loss = error + radius * 1e-4F * static_cast<float>(patch.step) / static_cast<float>(side_);
            const float look = loss / (distanceTo(centre, radius) + radius / 8);
            waiting.emplace(std::isnan(look) ? 0 : look, error, index);
        };
        for (std::size_t index = 0; index < patches_.size(); ++index)
            offer(index);
        while (cells > mostCells && !waiting.empty()) {
            const auto [look, error, index] = waiting.top();
            waiting.pop();
            cells -= cellsOf(patches_[index]) / 4 * 3;
            patches_[index].step *= 2;
            patches_[index].error = error;
            offer(index);
        }
    }

    std::vector<geometry::Mesh> meshes() const {
        std::vector<geometry::Mesh> result(patches_.size());
        workspace::onAllCores(patches_.size(), [&](std::size_t index) {
            checkDeadline();
            result[index] = meshOf(patches_[index]);
        });
        return result;
    }

private:
    std::size_t cellsOf(const GroundPatch& patch) const {
        const std::size_t across = side_ / patch.step;
        return across * across;
    }

    /// The samples that would go lie halfway along an edge or a diagonal of those that stay.
    float errorOfHalving(const GroundPatch& patch) const {
        float error = 0;
        for (int z = 0; z <= side_; z += patch.step)
            for (int x = 0; x <= side_; x += patch.step) {
                const glm::ivec2 at = patch.corner + glm::ivec2(x, z), half(x & patch.step, z & patch.step);
                const float between = (field_.height(at - half) + field_.height(at + half)) / 2;
                error = std::max(error, std::abs(field_.height(at) - between));
            }
        return error;
    }

    /// Of the patch that holds the cell. Outside the terrain it is 1, as another terrain's rim has.
    int stepAt(glm::ivec2 cell) const {
        if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= field_.cells())
            return 1;
        return patches_[cell.y / side_ * across_ + cell.x / side_].step;
    }

    geometry::Mesh meshOf(const GroundPatch& patch) const {
        PatchMesh made(ground_, patch.corner, side_);
        for (int z = 0; z < side_; z += patch.step)
            for (int x = 0; x < side_; x += patch.step)
                addCell(made, patch.corner + glm::ivec2(x, z), patch.step);
        return std::move(made).finish();
    }

    /// One that touches a finer patch is a fan from its middle, with all of that patch's vertices on their edge.
    void addCell(PatchMesh& mesh, glm::ivec2 first, int step) const {
        const std::array<glm::ivec2, 4> corners = {first, first + glm::ivec2(0, step), first + step,
                                                   first + glm::ivec2(step, 0)};
        const std::array beyond = {stepAt(first - glm::ivec2(1, 0)), stepAt(corners[1]), stepAt(corners[3]),
                                   stepAt(first - glm::ivec2(0, 1))};
        if (std::ranges::min(beyond) >= step) {
            mesh.addTriangle({corners[0], corners[1], corners[2]});
            mesh.addTriangle({corners[0], corners[2], corners[3]});
            return;
        }
        for (std::size_t edge = 0; edge < corners.size(); ++edge) {
            const glm::ivec2 end = corners[(edge + 1) % corners.size()];
            const glm::ivec2 stride = (end - corners[edge]) / step * std::min(beyond[edge], step);
            for (glm::ivec2 at = corners[edge]; at != end; at += stride)
                mesh.addTriangle({first + step / 2, at, at + stride});
        }
    }

    const Ground& ground_;
    const Heightfield& field_;
    int across_;
    /// Of a patch, in cells.
    int side_;
    std::vector<GroundPatch> patches_;
};

} // namespace

std::vector<geometry::Mesh> groundPatches(const Ground& ground, std::size_t mostCells,
                                          const std::function<float(const glm::vec3&, float)>& distanceTo) {
    PatchGrid grid(ground);
    grid.coarsen(mostCells, distanceTo);
    return grid.meshes();
}

} // namespace shadery::loaders::unity
