// LineRenderer.
#include "loaders/unity/components/mesh_renderer.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/effects/fields.h"
#include "scene/effects/effect.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::loaders::unity {
namespace {

constexpr int kMostRoundingVertices = 90;
constexpr std::size_t kMostLineVertices = 4'000'000;

scene::Ribbon linePointsOf(const GameObject& owner, const EffectFields& fields) {
    const glm::mat4 toWorld = fields.flag("m_UseWorldSpace", true) ? glm::mat4(1) : owner.toWorld;
    scene::Ribbon points;
    for (std::size_t index = 0, count = fields.listSize("m_Positions"); index < count; ++index)
        points.push_back({toWorld * glm::vec4(fields.vector(EffectFields::entry("m_Positions", index)), 1)});
    if (fields.flag("m_Loop") && points.size() > 1)
        points.push_back(points.front());
    return points;
}

/// Width and colour are taken only at the points, by their share of the length.
void shapeLine(const EffectFields& parameters, scene::Ribbon& points) {
    scene::Curve width = parameters.curve("widthCurve");
    scene::Gradient color = parameters.gradient("colorGradient");
    // Before Unity 5.5 only the ends had them.
    if (parameters["startWidth"]) {
        const float start = parameters.real("startWidth"), end = parameters.real("endWidth");
        const glm::vec4 from = parameters.color("m_StartColor"), to = parameters.color("m_EndColor");
        width.keys = {{0, start, end - start, end - start}, {1, end, end - start, end - start}};
        color = {{{0, glm::vec3(from)}, {1, glm::vec3(to)}}, {{0, from.a}, {1, to.a}}};
    }
    const float multiplier = parameters.real("widthMultiplier", 1);
    const std::vector<float> distances = scene::distancesAlong(points);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const float share = distances.back() > 0 ? distances[index] / distances.back() : 0;
        points[index].width = std::max(multiplier * width.at(share), 0.0F);
        points[index].color = color.at(share);
    }
}

} // namespace

void readLineRenderer(Reading& reading, const GameObject& owner, const Component& component) {
    const EffectFields fields(component), parameters = fields.in("m_Parameters");
    scene::Ribbon points = linePointsOf(owner, fields);
    if (points.size() < 2)
        return;
    shapeLine(parameters, points);
    scene::Effect effect{
        .ribbonStyle = {.textureMode = parameters.choice("textureMode", scene::RibbonStyle::TextureMode::Static),
                        .textureScale = parameters.vector("textureScale", glm::vec3(1)),
                        .cornerVertices = parameters.integer("numCornerVertices", 0, 0, kMostRoundingVertices),
                        .capVertices = parameters.integer("numCapVertices", 0, 0, kMostRoundingVertices),
                        .isClosed = fields.flag("m_Loop"),
                        .hasLightingData = parameters.flag("generateLightingData")},
        .convertsColors = fields.flag("m_ApplyActiveColorSpace")};
    if (2 * points.size() * (effect.ribbonStyle.cornerVertices + 2) > kMostLineVertices)
        throw InputError("limit"_rule,
                         fmt::format("the line '{}' is over the limit of {} vertices", owner.name(), kMostLineVertices),
                         wholeFile(component.file->path()));
    effect.ribbons.push_back(std::move(points));
    if (parameters.flag("alignment"))
        effect.ribbonStyle.normal = owner.rotation * glm::vec3(0, 0, -1);
    scene::Renderer renderer = rendererOf(reading, owner, component);
    renderer.maskInteraction = static_cast<scene::MaskInteraction>(fields.integer("m_MaskInteraction", 0, 0, 2));
    // Shaders get the vertices in world space.
    renderer.toWorld = glm::mat4(1);
    renderer.mesh = scene::meshOfBounds(scene::boundsOf(effect).value_or(geometry::Bounds()));
    renderer.effect = std::make_shared<const scene::Effect>(std::move(effect));
    renderer.notes = reading.assets.holdingNotes([&] {
        for (std::size_t slot = 0, count = fields.listSize("m_Materials"); slot < count; ++slot)
            renderer.materials.push_back(reading.assets.material(fields[EffectFields::entry("m_Materials", slot)]));
    });
    if (renderer.materials.empty())
        markAbsent(reading, component, scene::Absence::NoMaterial);
    else
        reading.scene.renderers.push_back(std::move(renderer));
}

} // namespace shadery::loaders::unity
