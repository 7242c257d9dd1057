#include "ide/lenses.h"

#include "base/text.h"
#include "compiler/variant_count.h"
#include "ide/programs.h"
#include "lang/spirv/generate.h"
#include "stripping/census.h"
#include "urp/light_modes.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ide {

struct PlaceInBuild {
    stripping::Build build;
    /// Without its passes, which change as the user types.
    stripping::ShaderOutline shader;
};

namespace {

std::string stageCostText(Stage stage, const spirv::StageCost& cost) {
    std::string text = fmt::format("{} {} ALU", stageName(stage), cost.arithmetic);
    if (cost.transcendental > 0)
        text += fmt::format(", {} transcendental", cost.transcendental);
    if (cost.textureSamples() > 0)
        text += ", " + counted(cost.textureSamples(), "sample");
    if (cost.loops > 0)
        text += ", " + counted(cost.loops, "loop");
    return text;
}

/// Empty for a pass with errors.
std::string costText(const Context& context, urp::Platform platform, const CostMeter& meter) {
    if (!context || !context.analysis->program)
        return "";
    const urp::PlatformFacts& facts = urp::factsOf(platform);
    try {
        const spirv::Program program =
            spirv::generateProgram(*context.analysis->program, {{.forCounting = true}, facts.isPhone, facts.isOpenGl});
        std::vector<std::string> stages;
        for (const spirv::StageCode& code : program.stages)
            stages.push_back(
                stageCostText(code.stage, meter ? meter(program, code) : spirv::measureUnoptimised(program, code)));
        return join(stages, " · ") + (meter ? "" : " (before optimising)");
    } catch (const InputError&) {
        return "";
    } catch (const RunError&) {
        return "";
    }
}

/// Null outside a Unity project, and where its settings cannot be read.
const PlaceInBuild* placeInBuild(Programs& programs, FileId root, const project::Project& project,
                                 urp::Platform platform) {
    const auto [entry, isNew] = programs.builds.try_emplace({root, platform});
    if (!isNew || project.home().projectRoot.empty())
        return entry->second.get();
    try {
        stripping::Census census(project, platform);
        entry->second = std::make_shared<PlaceInBuild>(census.build(), census.lookUp({.path = root.path()}).outline);
    } catch (const InputError&) {
        return nullptr;
    }
    return entry->second.get();
}

stripping::PassOutline outlineOfPass(const compiler::Pass& pass, urp::Platform platform) {
    stripping::PassOutline outline{pass.name, pass.lightMode.empty() ? urp::kDefaultLightMode : pass.lightMode,
                                   pass.pipelineTag, pass.keywordSets};
    if (pass.source->pragmas.runsOn(platform))
        for (const shaderlab::EntryPragma& entry : pass.source->pragmas.entries)
            outline.stages.push_back(entry.stage);
    return outline;
}

std::string variantsText(const PlaceInBuild* place, const stripping::ShaderOutline& shader,
                         const stripping::PassOutline& pass) {
    const double declared = compiler::countVariants(pass.sets, {}).declared;
    std::string text = fmt::format("{:.0f} variant{}", declared, declared == 1 ? "" : "s");
    if (place == nullptr)
        return text;
    try {
        // Where stages are compiled apart, the build has a count for each.
        const std::vector<double> counts = place->build.countStages(shader, pass);
        return fmt::format("{:.0f} of {} built", counts.empty() ? 0 : std::ranges::max(counts), text);
    } catch (const InputError&) {
        return text;
    }
}

} // namespace

std::vector<Lens> lensesOf(Reader& reader, const Path& file, const CostMeter& meter) {
    Programs& programs = reader.programs();
    const FileId root(file);
    const project::Project* project = isRootFile(root) ? programs.files().projectOf(root) : nullptr;
    if (project == nullptr || programs.files().textOf(root) == nullptr)
        return {};
    const urp::Platform platform = programs.platformOf(*project);
    const PlaceInBuild* place = placeInBuild(programs, root, *project, platform);
    stripping::ShaderOutline shader = place != nullptr ? place->shader : stripping::ShaderOutline();
    std::vector<const Program*> passes;
    for (const Program& program : programs.programsOf(root)) {
        if (program.pass.span.end > program.pass.span.begin) {
            passes.push_back(&program);
            shader.passes.push_back(outlineOfPass(*programs.passOf(program), platform));
        }
    }
    std::vector<Lens> lenses;
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const std::string cost = costText(programs.analyse(*passes[index], root), platform, meter);
        lenses.push_back({passes[index]->pass.span,
                          (cost.empty() ? "" : cost + " · ") + variantsText(place, shader, shader.passes[index])});
    }
    return lenses;
}

} // namespace shadery::ide
