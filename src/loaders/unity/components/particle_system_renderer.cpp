// ParticleSystemRenderer, with its ParticleSystem. Trails have a renderer of their own in the scene.
#include "loaders/unity/components/mesh_renderer.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/effects/modules.h"
#include "scene/effects/effect.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <charconv>

namespace shadery::loaders::unity {
namespace {

using scene::ParticleStyle;

/// A list of bytes is saved as hexadecimal digits, and overridden entry by entry.
std::vector<std::uint8_t> vertexStreamsOf(const Component& component) {
    const std::string& digits = component["m_VertexStreams"].text;
    const auto count = component["m_VertexStreams.Array.size"].wideInteger(std::ssize(digits) / 2);
    std::vector<std::uint8_t> streams;
    for (int index = 0; index < std::min<std::int64_t>(count, ParticleStyle::kStreamKinds); ++index) {
        int stream = 0;
        if (const std::size_t at = 2 * static_cast<std::size_t>(index); at + 2 <= digits.size())
            std::from_chars(&digits[at], &digits[at] + 2, stream, 16);
        stream = component[EffectFields::entry("m_VertexStreams", index)].integer(stream);
        if (stream >= 0 && stream < ParticleStyle::kStreamKinds)
            streams.push_back(static_cast<std::uint8_t>(stream));
    }
    return streams;
}

void readParticleMeshes(Assets& assets, const EffectFields& fields, ParticleStyle& style,
                        scene::ParticleSystem& system) {
    float sum = 0;
    for (const std::string number : {"", "1", "2", "3"}) {
        if (geometry::MeshPointer mesh = assets.mesh(fields["m_Mesh" + number])) {
            style.meshes.push_back(std::move(mesh));
            sum += fields.flag("m_MeshDistribution") ? fields.real("m_MeshWeighting" + number, 1, 0) : 1;
            system.meshWeightSums.push_back(sum);
        }
    }
    if (style.meshes.empty())
        style.mode = ParticleStyle::Mode::None;
}

ParticleStyle particleStyleOf(Assets& assets, const GameObject& owner, const Component& component,
                              scene::ParticleSystem& system) {
    using Alignment = ParticleStyle::Alignment;
    const EffectFields fields(component);
    const auto mode = fields.choice("m_RenderMode", ParticleStyle::Mode::None);
    // Meshes had no choice of alignment before version 4.
    const bool isOldMesh = mode == ParticleStyle::Mode::Mesh && fields["serializedVersion"].integer() < 4;
    ParticleStyle style{.mode = mode,
                        .alignment =
                            isOldMesh ? Alignment::Local : fields.choice("m_RenderAlignment", Alignment::Velocity),
                        .order = fields.choice("m_SortMode", ParticleStyle::Order::DeepInFront),
                        .rotation = glm::mat3_cast(owner.rotation),
                        .scale = system.space.sizeScale,
                        .pivot = fields.vector("m_Pivot"),
                        .leastSize = fields.real("m_MinParticleSize", 0, 0),
                        .mostSize = fields.real("m_MaxParticleSize", 0.5F, 0),
                        .lengthScale = fields.real("m_LengthScale", 2),
                        .speedScale = fields.real("m_VelocityScale"),
                        .normalDirection = fields.share("m_NormalDirection", 1),
                        .rolls = fields.flag("m_AllowRoll", true)};
    if (fields.flag("m_UseCustomVertexStreams") && fields["m_VertexStreams"])
        style.streams = vertexStreamsOf(component);
    if (mode == ParticleStyle::Mode::Mesh)
        readParticleMeshes(assets, fields, style, system);
    if (mode == ParticleStyle::Mode::Stretched && fields.flag("m_FreeformStretching"))
        system.unhonoured.emplace_back("freeform-particle-stretch");
    if (system.trails && fields.flag("m_UseCustomTrailVertexStreams"))
        system.unhonoured.emplace_back("trail-vertex-stream");
    system.flip = glm::max(system.flip, fields.vector("m_Flip"));
    return style;
}

/// Gives the renderer its material by the slot, and the effect. A renderer without that slot draws nothing.
void addParticleRenderer(Reading& reading, const Component& component, std::size_t slot, scene::Renderer renderer,
                         scene::Effect effect) {
    if (slot >= component.listSize("m_Materials", 0))
        return;
    const bool draws = !effect.particleStyle || effect.particleStyle->mode != ParticleStyle::Mode::None;
    if (draws)
        renderer.notes.append_range(reading.assets.holdingNotes([&] {
            renderer.materials = {reading.assets.material(component[EffectFields::entry("m_Materials", slot)])};
        }));
    renderer.effect = std::make_shared<const scene::Effect>(std::move(effect));
    reading.scene.renderers.push_back(std::move(renderer));
}

} // namespace

void readParticleSystemRenderer(Reading& reading, const GameObject& owner, const Component& component) {
    const Component* modules = owner.find("ParticleSystem");
    if (modules == nullptr)
        return;
    const auto system = std::make_shared<scene::ParticleSystem>();
    const auto style = std::make_shared<ParticleStyle>();
    std::vector<scene::SpritePointer> sprites;
    scene::Renderer renderer = rendererOf(reading, owner, component);
    renderer.notes = reading.assets.holdingNotes([&] {
        *system = particleSystemOf(reading, owner);
        *style = particleStyleOf(reading.assets, owner, component, *system);
        sprites = sheetSpritesOf(reading, *modules);
    });
    // Shaders get the vertices in world space.
    renderer.toWorld = glm::mat4(1);
    renderer.mesh = scene::meshOfBounds({owner.toWorld[3], owner.toWorld[3]});
    renderer.sortKeys.fudge = EffectFields(component).real("m_SortingFudge");
    renderer.maskInteraction =
        static_cast<scene::MaskInteraction>(EffectFields(component).integer("m_MaskInteraction", 0, 0, 2));
    const bool convertsColors = component["m_ApplyActiveColorSpace"].flag();
    if (component.listSize("m_Materials", 0) == 0)
        markAbsent(reading, component, scene::Absence::NoMaterial);

    scene::Renderer particles = renderer;
    if (!sprites.empty())
        particles.properties["_MainTex"] = sprites.front()->texture;
    addParticleRenderer(reading, component, 0, std::move(particles),
                        {.system = system, .particleStyle = style, .convertsColors = convertsColors});
    if (!system->trails)
        return;
    const EffectFields trails = EffectFields(*modules).in("TrailModule");
    addParticleRenderer(
        reading, component, 1, std::move(renderer),
        {.system = system,
         .ribbonStyle = {.textureMode = trails.choice("textureMode", scene::RibbonStyle::TextureMode::Static),
                         .textureScale = trails.vector("textureScale", glm::vec3(1)),
                         .hasLightingData = trails.flag("generateLightingData")},
         .convertsColors = convertsColors});
}

} // namespace shadery::loaders::unity
