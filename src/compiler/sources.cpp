#include "compiler/sources.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::compiler {
namespace {

std::vector<std::string> macrosOf(const urp::PlatformFacts& facts, bool asForPhone) {
    std::vector<std::string> names = split(facts.macros, ' ');
    if (asForPhone)
        std::ranges::replace(names, std::string("SHADER_API_DESKTOP"), std::string("SHADER_API_MOBILE"));
    return names;
}

struct PlatformMacros {
    std::vector<std::string> definitions;
    std::vector<hlsl::RivalMacro> ofRivals;
};

PlatformMacros platformMacros(urp::Platform platform, bool asForPhone) {
    std::map<std::string, hlsl::Rivals> owners;
    for (const urp::PlatformFacts& facts : urp::platformTable())
        for (const std::string& name : macrosOf(facts, asForPhone))
            owners[name] |= rivalOf(facts.platform);
    PlatformMacros macros;
    for (const std::string& name : split(urp::sharedMacros(), ' '))
        macros.definitions.push_back(name + " 1");
    for (const auto& [name, platforms] : owners) {
        const bool isDefined = (platforms & rivalOf(platform)) != 0;
        if (isDefined)
            macros.definitions.push_back(name + " 1");
        macros.ofRivals.push_back({hlsl::intern(name), static_cast<hlsl::Rivals>(isDefined ? ~platforms : platforms)});
    }
    return macros;
}

} // namespace

hlsl::PreprocessorInput ProgramSource::preprocessorInput(const Surroundings& surroundings, urp::Platform chosen) const {
    hlsl::PreprocessorInput input;
    input.findInclude = [this, surroundings](std::string_view path, const Origin& includer) {
        hlsl::IncludedText found = surroundings.includes.find(surroundings.project, file->id, path, includer);
        if (focusText && found.text != nullptr && found.text->file->id == focus)
            found.text = focusText.get();
        return found;
    };
    PlatformMacros macros = platformMacros(chosen, halfPrecision.value_or(false));
    input.definitions = std::move(macros.definitions);
    input.rivalMacros = std::move(macros.ofRivals);
    input.definitions.push_back(
        fmt::format("UNITY_VERSION {}", project::unityVersionNumber(surroundings.project.unityVersion())));
    for (const char* mode : {"FORWARDBASE", "FORWARDADD", "DEFERRED", "SHADOWCASTER", "META"})
        if (equalsIgnoringCase(lightMode, mode))
            input.definitions.push_back(fmt::format("UNITY_PASS_{} 1", mode));
    if (isCg) {
        for (const char* name : {"HLSLSupport.cginc", "UnityShaderVariables.cginc"})
            if (input.texts.emplace_back(input.findInclude(name, {})).text == nullptr)
                throw RunError(fmt::format("{} is missing from Shadery's shader library", name));
    }
    for (const auto& block : blocks)
        input.texts.push_back({block.get(), inLibrary});
    return input;
}

void ProgramSource::readPragmas(const Surroundings& surroundings) {
    Diagnostics diagnostics;
    SourceMap sources;
    Reporter reporter(sources, diagnostics);
    Diagnostics ofPragmas;
    const hlsl::ScannedPragmas scanned =
        hlsl::scanPragmas(preprocessorInput(surroundings, platform), sources, reporter);
    pragmas = shaderlab::interpretPragmas(scanned.pragmas, ofPragmas);
    pragmaRivals = scanned.rivals;
    if (hasErrors(ofPragmas))
        throw InputError(ofPragmas);
    // Compiling finds the other errors again, and more with them. But it needs the stages, which may be what was lost.
    if (hasErrors(diagnostics) && pragmas.entries.size() < 2)
        throw InputError(diagnostics);
}

void ProgramSource::rereadPragmas(const Surroundings& surroundings, urp::Platform other, const Pass& pass) {
    const std::vector<shaderlab::EntryPragma> entries = pragmas.entries;
    platform = other;
    readPragmas(surroundings);
    // Each kernel is a pass of its own.
    if (!pass.subShader)
        pragmas.entries = entries;
    else if (!pragmas.excluded.contains(other))
        requireStages(pass.span);
}

void ProgramSource::requireStages(const Span& pass) const {
    const auto has = [&](Stage stage) {
        return std::ranges::contains(pragmas.entries, stage, &shaderlab::EntryPragma::stage);
    };
    const bool tessellates = has(Stage::Hull) || has(Stage::Domain);
    for (const Stage stage : {Stage::Vertex, Stage::Fragment, Stage::Hull, Stage::Domain})
        if (!has(stage) && (tessellates || stage == Stage::Vertex || stage == Stage::Fragment))
            throw InputError(
                "missing-stage"_rule, fmt::format("this pass has no '#pragma {}'", stageName(stage)), pass,
                "a pragma in another file counts only if you include that file with #include_with_pragmas");
    if (has(Stage::Compute))
        throw InputError("bad-pragma"_rule, "'#pragma kernel' belongs in a .compute file", pass);
}

} // namespace shadery::compiler
