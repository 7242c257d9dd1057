// The static cost of the variant that a material, shader or graph is drawn with in its project.
#pragma once

#include "cost/pipeline_keywords.h"

namespace shadery::cost {

/// As `spirv::StageCost` counts them.
struct Counts {
    int alu = 0;
    int transcendental = 0;
    int textureSamples = 0;
    int branches = 0;
    int loops = 0;

    Counts& operator+=(const Counts& other);
    bool operator==(const Counts&) const = default;
};

struct Cost {
    /// Of the fragment stage, or of a kernel.
    Counts fragment;
    /// Of all the stages before it.
    Counts vertex;
    bool losesEarlyDepth = false;

    Counts total() const;
    Cost& operator+=(const Cost& other);
};

struct PassVariant {
    const compiler::Pass* pass = nullptr;
    shaderlab::Keywords keywords;

    auto operator<=>(const PassVariant&) const = default;
};

struct UsedVariant {
    compiler::ShaderPointer shader;
    /// The material's own, or those of a new material.
    shaderlab::Keywords materialKeywords;
    /// At least one: those that give the camera's colour, in their order. Of a compute shader, every kernel.
    std::vector<PassVariant> passes;
    /// Whether the shader is the bundled library's stand-in for one of Unity's, whose own code has other counts.
    bool isBundled = false;
};

struct VariantChoice {
    /// Each turns a keyword on, or after a `-` off.
    std::vector<std::string> keywords;
    /// The name of a pass to take in place of those that the camera draws.
    std::string pass;
};

/// For a `.mat` file, or for a new material of a shader or graph. It compiles nothing. Throws InputError, with the rule
/// `not-drawn` if the camera draws none of its passes.
UsedVariant findUsedVariant(compiler::Compiler& compiler, const Path& file, const PipelineKeywords& pipeline,
                            const VariantChoice& choice = {});

/// Through the host's cache. Throws InputError.
Cost measure(compiler::Compiler& compiler, const PassVariant& variant);

/// The sum over the passes of findUsedVariant. Safe to call from several threads. Throws InputError.
Cost usedCostOf(compiler::Compiler& compiler, const Path& file, const PipelineKeywords& pipeline,
                const VariantChoice& choice = {});

/// Those that the defaults of a shader's `[Toggle]` and `[KeywordEnum]` properties turn on.
shaderlab::Keywords keywordsOfNewMaterial(const compiler::Shader& shader);

/// Turns a keyword on and the others of its sets off, or after a `-` turns it off.
void changeKeyword(const compiler::Shader& shader, const std::string& change, shaderlab::Keywords& keywords);

/// A change without its `-`.
std::string keywordIn(const std::string& change);

} // namespace shadery::cost
