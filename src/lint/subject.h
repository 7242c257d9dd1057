// A shader as rules see it.
#pragma once

#include "compiler/compiler.h"
#include "lang/shaderlab/shader_file.h"
#include "lint/config.h"
#include "lint/flow/facts.h"
#include "lint/project_facts.h"
#include "urp/light_modes.h"

namespace shadery::lint {

struct Subject {
    const compiler::Shader& shader;
    compiler::Compiler& compiler;
    const ProjectFacts& project;
    const Config& config;
    /// Whether more than each pass's first variant was compiled.
    bool hasAllKeywords = true;
    bool isGraph = false;
    /// Those with a program.
    std::vector<PassFacts> passes;
    /// Empty for a compute shader.
    shaderlab::ShaderFile file;

    /// Of the shader's own passes.
    std::vector<const Event*> eventsOf(EventKind kind) const;

    /// The passes that are drawn with one of these LightMode tags.
    std::vector<const PassFacts*> passesFor(const urp::LightModes& lightModes) const;
    std::vector<const PassFacts*> colorPasses() const;

    /// The SubShader that is drawn. Null if it has no pass of its own.
    const shaderlab::SubShader* subShader() const;

    /// Of the `Pass`, or of the `UsePass` that borrows it. None for a pass from the Fallback.
    Site siteOf(const PassFacts& pass) const;

    /// A constant, or a property's default.
    float defaultOf(const shaderlab::StateValue& value) const;
    /// Whether the pass writes colour and depth, and does not blend.
    bool isOpaque(const compiler::Pass& pass) const;

    bool isForUrp() const;
    /// Whether it is a blit or a full-screen effect.
    bool isEffect() const;
    /// Whether mesh renderers draw it: it is no effect, hidden tool, sky, sprite or user interface.
    bool drawsMeshes() const;

    /// Whether the texture of a sampling event may have mipmaps, so that its gradients matter.
    bool mayHaveMipmaps(const Event& sample) const;
};

/// "DepthOnly" for a pass of that name, or else with that LightMode.
std::string nameOf(const PassFacts& pass);

/// The pragma of one of the pass's keyword sets. None if it is in a package.
Site declarationOf(const PassFacts& pass, const shaderlab::KeywordSet& set);

} // namespace shadery::lint
