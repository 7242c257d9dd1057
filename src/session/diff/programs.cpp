#include "session/diff/programs.h"

#include "base/text.h"
#include "compiler/analysis.h"
#include "lang/ir/fingerprint.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace shadery::session::diff {
namespace {

/// A line's end matters only to a directive, and a space only before the bracket that follows a macro's name.
std::string significantTokens(const SourcePointer& source) {
    std::string text;
    bool isInDirective = false;
    for (const hlsl::Token& token : hlsl::lex(source, 0, source->text.size()).tokens) {
        if (token.startsLine && std::exchange(isInDirective, token.text() == "#"))
            text += '\n';
        text += isInDirective && token.followsSpace && token.text() == "(" ? "  " : " ";
        text += token.text();
    }
    return text;
}

std::string statesOf(const shaderlab::RenderState& state) {
    std::string text;
    const auto add = [&](std::initializer_list<shaderlab::StateValue> values) {
        for (const shaderlab::StateValue& value : values)
            text += fmt::format("{}[{}]", value.constant, value.property);
    };
    for (const auto& [sourceColor, destinationColor, sourceAlpha, destinationAlpha, colorOp, alphaOp, mask] :
         state.targets)
        add({sourceColor, destinationColor, sourceAlpha, destinationAlpha, colorOp, alphaOp, mask});
    for (const auto& [compare, pass, fail, depthFail] : {state.stencilFront, state.stencilBack})
        add({compare, pass, fail, depthFail});
    add({state.cull, state.depthTest, state.depthWrite, state.depthClip, state.offsetFactor, state.offsetUnits,
         state.alphaToMask, state.conservative, state.stencilReference, state.stencilReadMask, state.stencilWriteMask});
    return text;
}

std::string pragmasOf(const compiler::Pass& pass) {
    std::string text;
    for (const shaderlab::KeywordSet& set : pass.keywordSets)
        text += fmt::format("{} {} {} {}\n", static_cast<int>(set.kind), set.local, set.stages, set.entries);
    if (!pass.source)
        return text;
    const shaderlab::ProgramPragmas& pragmas = pass.source->pragmas;
    for (const shaderlab::TargetPragma& target : pragmas.targets)
        text += fmt::format("{} {} {}\n", target.target, target.features, target.keywords);
    for (const urp::Platform platform : pragmas.excluded | std::views::keys)
        text += urp::factsOf(platform).name;
    return text + fmt::format("{} {}", pragmas.defines, pragmas.skipped);
}

std::string declarationOf(const shaderlab::Property& property) {
    std::string text =
        fmt::format("{} {} {} {} {} {} {}", property.name, property.label, static_cast<int>(property.type),
                    property.defaultValue, property.defaultTexture, property.rangeMin, property.rangeMax);
    for (const shaderlab::Attribute& attribute : property.attributes)
        text += fmt::format("{}{}", attribute.name, attribute.arguments);
    return text;
}

std::string titleOfPass(const compiler::Pass& pass) {
    return fmt::format("{} `{}`", extensionOf(pass.span.file().path()) == ".compute" ? "kernel" : "pass",
                       pass.name.empty() ? pass.lightMode : pass.name);
}

/// Each distinct program of a pass, with the first variant that gives it.
using PassPrograms = std::map<std::size_t, std::pair<shaderlab::Keywords, urp::Platform>>;

/// In the order of `allPasses`.
std::vector<PassPrograms> programsOf(const ShaderVersion& version, const std::optional<shaderlab::Keywords>& keywords,
                                     const std::set<Path>& reached) {
    // A check leaves out borrowed passes, so the shader poses as each file that lends it one.
    compiler::Shader shader = version.shader;
    const std::vector<const compiler::Pass*> passes = shader.allPasses();
    std::set<Path> files;
    for (const compiler::Pass* pass : passes)
        if (pass->source && reached.contains(pass->source->file->path))
            files.insert(pass->source->file->path);
    std::vector<PassPrograms> programs(passes.size());
    compiler::CheckOptions options{.keywords = keywords.value_or(shaderlab::Keywords()),
                                   .keepsFeatures = keywords.has_value()};
    options.inspectEach = [&](const compiler::Analysis& analysis, urp::Platform platform) {
        const auto index = std::ranges::find(passes, &analysis.pass) - passes.begin();
        programs.at(index).try_emplace(ir::fingerprintOf(*analysis.program), analysis.keywords, platform);
    };
    compiler::adoptProject(options, version.compiler.projectOf(shader.path));
    for (const Path& file : files) {
        shader.path = file;
        compiler::checkShader(version.compiler, shader, options);
    }
    return programs;
}

/// The plainest variant whose program the other side lacks.
std::string describeOtherVariant(const PassPrograms& before, const PassPrograms& after) {
    std::vector<PassPrograms::value_type> all;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(all));
    auto [keywords, platform] =
        std::ranges::min_element(all, {}, [](const PassPrograms::value_type& each) {
            return std::pair(each.second.second != urp::Platform::Vulkan, each.second.first.size());
        })->second;
    keywords.erase(shaderlab::kGammaKeyword);
    keywords.erase("");
    return (keywords.empty() ? "" : fmt::format(" with `{}`", fmt::join(keywords, " "))) +
           (platform == urp::Platform::Vulkan ? "" : fmt::format(" on {}", urp::factsOf(platform).name));
}

} // namespace

bool haveSameTokens(const FileSystem& before, const FileSystem& after, const Path& file) {
    try {
        return significantTokens(readSourceFile(before, file)) == significantTokens(readSourceFile(after, file));
    } catch (const InputError&) {
        return false;
    }
}

std::string differenceInPasses(const compiler::Shader& before, const compiler::Shader& after) {
    if (before.queue != after.queue || before.castsShadows != after.castsShadows || before.fallback != after.fallback)
        return "the shader's queue, tags or Fallback";
    if (before.passes.size() != after.passes.size() || before.sparePasses.size() != after.sparePasses.size())
        return "the shader's passes";
    for (const auto& [old, now] : std::views::zip(before.allPasses(), after.allPasses())) {
        if (old->name != now->name || old->lightMode != now->lightMode || old->pipelineTag != now->pipelineTag)
            return "the name or tags of " + titleOfPass(*now);
        if (statesOf(old->state) != statesOf(now->state))
            return "the states of " + titleOfPass(*now);
        if (pragmasOf(*old) != pragmasOf(*now))
            return "the pragmas of " + titleOfPass(*now);
    }
    return {};
}

std::string differenceInInterface(const compiler::Shader& before, const compiler::Shader& after) {
    if (!std::ranges::equal(before.properties, after.properties, {}, declarationOf, declarationOf))
        return "the shader's properties";
    // Some shaders are named after their file, and a rename is said as such.
    return before.name != after.name && extensionOf(after.path) == ".shader" ? "the shader's name" : "";
}

std::string differenceInCode(const ShaderVersion& before, const ShaderVersion& after,
                             const std::optional<shaderlab::Keywords>& keywords, const std::set<Path>& reached) {
    for (const auto& [pass, old, now] : std::views::zip(after.shader.allPasses(), programsOf(before, keywords, reached),
                                                        programsOf(after, keywords, reached)))
        if (old != now)
            return "the code of " + titleOfPass(*pass) + describeOtherVariant(old, now);
    return {};
}

} // namespace shadery::session::diff
