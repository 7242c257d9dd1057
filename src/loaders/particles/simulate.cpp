#include "loaders/particles/simulate.h"

#include "loaders/particles/flight.h"
#include "loaders/particles/trails.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace shadery::loaders::particles {
namespace {

/// What a particle that is kept costs, so that the budget also bounds the memory.
constexpr std::int64_t kStepsForAParticle = 32;
constexpr int kMomentsSurveyed = 12;

bool hasSystem(const scene::Renderer& renderer) {
    return renderer.effect && renderer.effect->system;
}

scene::Light lightOfParticle(const scene::ParticleSystem& system, const scene::Particle& particle,
                             const glm::vec4& chances) {
    const scene::particles::Lights& module = *system.lights;
    scene::Light light = module.light;
    light.toWorld[3] = glm::vec4(particle.position, 1);
    if (module.usesColor)
        light.color *= glm::vec3(particle.color);
    light.range *= module.range.at(particle.progress, chances.y) *
                   (module.sizeAffectsRange ? particle.size.x * std::abs(system.space.sizeScale.x) : 1);
    light.intensity *=
        module.intensity.at(particle.progress, chances.z) * (module.alphaAffectsIntensity ? particle.color.a : 1);
    return light;
}

scene::Effect effectAt(const scene::Effect& saved, double time, Budget& budget, std::vector<scene::Light>& lights) {
    scene::Effect effect = saved;
    const scene::ParticleSystem& system = *effect.system;
    const double now = clockOf(system, std::clamp(time, -1e9, 1e9));
    if (!effect.particleStyle) {
        effect.ribbons = trailsOf(system, now, budget);
        return effect;
    }
    for (const Birth& birth : birthsOf(system, now, now, budget)) {
        const scene::Particle particle = fly(system, birth, now - birth.time, budget);
        const bool isMesh = effect.particleStyle->mode == scene::ParticleStyle::Mode::Mesh;
        const auto vertices = isMesh ? std::ssize(effect.particleStyle->meshes[particle.mesh]->positions) : 0;
        if (!budget.spend(kStepsForAParticle + 4 * vertices))
            break;
        // A scale of 0 leaves no way back into the simulation's space.
        if (!std::isfinite(glm::length(particle.position)))
            continue;
        if (const glm::vec4 chances = birth.chances(Chance::Light);
            system.lights && chances.x < system.lights->ratio && lights.size() < system.lights->most)
            lights.push_back(lightOfParticle(system, particle, chances));
        if (effect.particleStyle->mode != scene::ParticleStyle::Mode::None)
            effect.particles.push_back(particle);
    }
    return effect;
}

/// Scene seconds until its first particles have all lived.
double spanOf(const scene::ParticleSystem& system) {
    constexpr float kLongestSpan = 20;
    const double life = std::clamp(system.start.lifetime.most(), 0.0F, kLongestSpan);
    for (const scene::particles::Trigger& trigger : system.triggers)
        if (trigger.parent)
            return spanOf(*trigger.parent) + life;
    float emitting = system.emission.perSecond.isZero() ? 0 : system.duration;
    for (const scene::particles::Burst& burst : system.emission.bursts)
        emitting = std::max(emitting, burst.time);
    return (std::clamp(system.delay.most() + emitting, 0.0F, kLongestSpan) + life) /
           std::max(system.simulationSpeed, 0.01F);
}

/// Closer together at the start, where short bursts are.
double surveyedMoment(double span, int moment) {
    const double share = (moment + 0.5) / kMomentsSurveyed;
    return span * share * share;
}

/// Without the faint particles, the soft rims of billboards and the quarter that strays farthest, all of which would
/// leave the effect tiny on a stage.
scene::Effect coreOf(scene::Effect effect) {
    std::vector<scene::Particle>& kept = effect.particles;
    std::erase_if(kept, [](const scene::Particle& particle) { return particle.color.a < 0.1F; });
    glm::vec3 middle(0);
    for (scene::Particle& particle : kept) {
        middle += particle.position / static_cast<float>(kept.size());
        if (effect.particleStyle->mode != scene::ParticleStyle::Mode::Mesh)
            particle.size /= 2;
    }
    std::ranges::sort(kept, {}, [&](const scene::Particle& each) { return glm::distance(each.position, middle); });
    kept.resize(kept.size() - kept.size() / 4);
    return effect;
}

double coverOf(const scene::Effect& effect) {
    double cover = 0;
    for (const scene::Particle& particle : effect.particles)
        cover += std::sqrt(particle.size.x * particle.size.y) * particle.color.a;
    for (const scene::Ribbon& ribbon : effect.ribbons)
        cover += ribbon.front().color.a * scene::distancesAlong(ribbon).back();
    return cover;
}

} // namespace

void simulate(scene::Scene& scene) {
    Budget budget;
    for (scene::Renderer& renderer : scene.renderers) {
        const auto sees = [&](const scene::Camera& camera) {
            return scene::hasLayer(camera.cullingMask, renderer.layer);
        };
        if (!hasSystem(renderer) || std::ranges::none_of(scene.cameras, sees))
            continue;
        std::vector<scene::Light> lights;
        renderer.effect = std::make_shared<const scene::Effect>(effectAt(*renderer.effect, scene.time, budget, lights));
        for (scene::Light& light : lights) {
            light.toWorld[3] = renderer.toWorld * light.toWorld[3];
            light.range *= glm::length(glm::vec3(renderer.toWorld[0]));
            scene.lights.push_back(std::move(light));
        }
        if (budget.isSpent())
            scene.omissions.add("oversized-particle-system", renderer.name);
        const std::optional<geometry::Bounds> bounds = scene::boundsOf(*renderer.effect);
        if (!bounds)
            continue;
        renderer.mesh = scene::meshOfBounds(*bounds);
        for (const std::string& kind : renderer.effect->system->unhonoured)
            scene.omissions.add(kind, renderer.name);
        renderer.notes.push_back({.severity = Severity::Note,
                                  .rule = "approximated"_rule,
                                  .message = "Shadery cannot reproduce Unity's random numbers, so the particles follow "
                                             "the same rules but are not the same ones",
                                  .span = wholeFile(scene.file)});
    }
}

void boundWholeEffects(std::span<scene::Renderer> renderers) {
    Budget budget;
    for (scene::Renderer& renderer : renderers) {
        if (!hasSystem(renderer))
            continue;
        geometry::Bounds whole = renderer.mesh->bounds;
        for (int moment = 0; moment < kMomentsSurveyed; ++moment) {
            std::vector<scene::Light> lights;
            const double time = surveyedMoment(spanOf(*renderer.effect->system), moment);
            if (const auto bounds = scene::boundsOf(coreOf(effectAt(*renderer.effect, time, budget, lights))))
                whole = {glm::min(whole.min, bounds->min), glm::max(whole.max, bounds->max)};
        }
        renderer.mesh = scene::meshOfBounds(whole);
    }
}

double fullestTimeOf(const scene::Scene& scene) {
    std::vector<const scene::Effect*> effects;
    double span = 0;
    for (const scene::Renderer& renderer : scene.renderers) {
        if (renderer.isSubject && hasSystem(renderer)) {
            effects.push_back(renderer.effect.get());
            span = std::max(span, spanOf(*renderer.effect->system));
        }
    }
    Budget budget;
    double fullest = 0, most = 0;
    for (int moment = 0; moment < kMomentsSurveyed; ++moment) {
        // In hundredths, so that it can be typed again.
        const double time = std::round(100 * surveyedMoment(span, moment)) / 100;
        double cover = 0;
        std::vector<scene::Light> lights;
        for (const scene::Effect* effect : effects)
            cover += coverOf(effectAt(*effect, time, budget, lights));
        if (cover > most) {
            most = cover;
            fullest = time;
        }
    }
    return fullest;
}

} // namespace shadery::loaders::particles
