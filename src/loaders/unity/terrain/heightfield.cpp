#include "loaders/unity/terrain/heightfield.h"

#include "loaders/unity/raw_data.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace shadery::loaders::unity {
namespace {

/// Of a sample that may lie one beyond an edge.
float heightNear(const Ground& ground, glm::ivec2 sample) {
    const int cells = ground.field->cells();
    const glm::ivec2 inside = glm::clamp(sample, 0, cells);
    for (int axis = 0; axis < 2; ++axis) {
        const bool isPast = sample[axis] > cells;
        if (const Heightfield* next = ground.neighbours[2 * axis + (isPast ? 1 : 0)];
            next != nullptr && sample[axis] != inside[axis]) {
            // By its slope, since the neighbour may stand at another height.
            glm::ivec2 edge = inside, beyond = inside;
            edge[axis] = isPast ? 0 : cells;
            beyond[axis] = isPast ? 1 : cells - 1;
            return ground.field->height(inside) + next->height(beyond) - next->height(edge);
        }
    }
    return ground.field->height(inside);
}

} // namespace

Heightfield::Heightfield(const project::Yaml& fields) {
    constexpr std::size_t kMostSamples = 4097;
    constexpr float kHighest = 32766;
    const std::size_t samples = boundedCount(fields[fields["m_Resolution"] ? "m_Resolution" : "m_Width"], kMostSamples);
    heights_ = fields["m_Heights"].array<std::int16_t>();
    if (samples < 2 || !std::has_single_bit(samples - 1) || heights_.size() != samples * samples)
        throw InputError(
            "bad-value"_rule,
            fmt::format("Unity makes no heightmap with a resolution of {} and {} heights", samples, heights_.size()),
            fields.span());
    cells_ = static_cast<int>(samples) - 1;
    const project::Yaml& scale = fields["m_Scale"];
    size_ = {scale["x"].real() * cells_, scale["y"].real(), scale["z"].real() * cells_};
    if (!(size_.x > 0 && size_.y >= 0 && size_.z > 0 && std::isfinite(glm::length(size_))))
        fields.fail("bad-value"_rule, "the terrain has no size");
    unit_ = size_.y / kHighest;
}

glm::vec3 Heightfield::position(glm::ivec2 sample) const {
    return {size_.x * sample.x / cells_, height(sample), size_.z * sample.y / cells_};
}

glm::vec3 Heightfield::pointAt(glm::vec2 uv) const {
    const glm::vec2 place = glm::clamp(uv, 0.0F, 1.0F) * static_cast<float>(cells_);
    const glm::ivec2 cell = glm::clamp(glm::ivec2(place), 0, cells_ - 1);
    const glm::vec2 within = place - glm::vec2(cell);
    // A cell is cut along the diagonal from its first corner.
    const float first = height(cell), last = height(cell + 1);
    const float side = height(cell + (within.x > within.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1)));
    const float y =
        first + (side - first) * std::max(within.x, within.y) + (last - side) * std::min(within.x, within.y);
    return {uv.x * size_.x, y, uv.y * size_.z};
}

glm::vec3 Ground::normal(glm::ivec2 sample) const {
    // Sobel's filter, whose weights add up to 8 cells.
    glm::vec2 rise(0);
    for (int z = -1; z <= 1; ++z)
        for (int x = -1; x <= 1; ++x)
            rise += heightNear(*this, sample + glm::ivec2(x, z)) * glm::vec2(x * (2 - z * z), z * (2 - x * x));
    const glm::vec3 size = field->size();
    const glm::vec2 slope = rise * static_cast<float>(field->cells()) / (8.0F * glm::vec2(size.x, size.z));
    return glm::normalize(glm::vec3(-slope.x, 1, -slope.y));
}

glm::vec3 Ground::normalAt(glm::vec2 uv) const {
    return normal(glm::clamp(glm::ivec2(uv * static_cast<float>(field->cells()) + 0.5F), 0, field->cells()));
}

} // namespace shadery::loaders::unity
