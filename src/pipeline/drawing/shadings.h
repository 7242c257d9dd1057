// Which passes of a material are drawn, in which variant and with which state.
#pragma once

#include "pipeline/context.h"
#include "pipeline/drawing/draw_filter.h"

namespace shadery::pipeline {

/// The pass that draws are made for.
struct DrawScope {
    Context& context;
    const Globals& globals;
    frame::Role role;
    /// At least 1, so that a pass of depths still knows its shaders' first target.
    std::size_t colorTargets = 1;
};

struct ChosenPass {
    /// The error material where the object's own has no program to run.
    scene::MaterialPointer material;
    const compiler::Pass* pass = nullptr;
    frame::DrawState state;
    /// Whether it is for instances that the shader places.
    bool isProcedural = false;
};

/// The first pass with each of the tags, in their order, but for those that the material turns off.
std::vector<const compiler::Pass*> passesWith(const scene::Material& material, const urp::LightModes& lightModes);

/// `global` are the keywords that are on for every material.
shaderlab::Keywords variantFor(const Context& context, const scene::Material& material, const compiler::Pass& pass,
                               const shaderlab::Keywords& global);

/// What the filter's light modes and overrides make of a material, which may be null.
std::vector<ChosenPass> choosePasses(const DrawScope& scope, const scene::MaterialPointer& material,
                                     const DrawFilter& filter);

int queueOf(const scene::MaterialPointer& material);

bool hasInstancedVariant(const compiler::Pass& pass);

/// Compiles the variant for the material's keywords and the scope's.
frame::Shading makeShading(const DrawScope& scope, const ChosenPass& chosen, bool instanced);

} // namespace shadery::pipeline
