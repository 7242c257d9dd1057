// Ranks a project's shaders by the variants that a build compiles of them.
#include "apps/cli/common/print.h"
#include "apps/cli/main/variants_report.h"
#include "base/text.h"

#include <algorithm>

namespace shadery::cli {
namespace {

class Ranking {
public:
    Ranking(compiler::Compiler& compiler, const Path& folder, urp::Platform platform)
        : compiler_(compiler), census_(compiler.projectOf(folder), platform),
          adviser_(census_.build(), stripping::namesInScripts(compiler.projectOf(folder))),
          diagnostics_(census_.warnings()) {}

    const stripping::Census& census() const { return census_; }
    Diagnostics& diagnostics() { return diagnostics_; }

    void add(const Path& file) {
        try {
            count(file, *compiler_.load(file));
        } catch (const InputError& error) {
            const Diagnostic& cause = error.diagnostics().front();
            notCounted_.push_back({{"path", displayPath(file)}, {"reason", cause.message}});
            if (cause.rule != "unsupported"_rule)
                addOnce(diagnostics_, cause);
        }
    }

    Json report() {
        std::ranges::stable_sort(shaders_, std::greater(),
                                 [](const Json& shader) { return shader["built"].get<double>(); });
        std::vector<stripping::Saving> savings = bySettings_;
        savings.append_range(byShaders_);
        return {{"platform", urp::factsOf(census_.build().settings().platform).name},
                {"built", countToJson(total_)},
                {"shaders", shaders_},
                {"advice", adviceToJson(savings)},
                {"not_counted", notCounted_},
                {"diagnostics", diagnosticsToJson(diagnostics_)}};
    }

private:
    void count(const Path& file, const compiler::Shader& shader) {
        const auto [outline, isInBuild, notes] = census_.lookUp(shader);
        const double built = census_.build().count(outline);
        std::vector<stripping::Saving> savings = adviser_.adviseSettings(outline);
        const std::vector<stripping::Saving> own = adviser_.adviseShader(outline, shader.name);
        if (isInBuild) {
            total_ += built;
            bySettings_.resize(savings.size());
            for (std::size_t index = 0; index < savings.size(); ++index)
                bySettings_[index] = {savings[index].change, bySettings_[index].variants + savings[index].variants};
            byShaders_.append_range(own);
            diagnostics_.append_range(notes);
        }
        savings.append_range(own);
        shaders_.push_back({{"path", displayPath(file)},
                            {"shader", shader.name},
                            {"built", countToJson(built)},
                            {"in_build", isInBuild},
                            {"advice", adviceToJson(savings)}});
    }

    compiler::Compiler& compiler_;
    stripping::Census census_;
    stripping::Adviser adviser_;
    Diagnostics diagnostics_;
    std::vector<Json> shaders_, notCounted_;
    /// Over the shaders that are in the build.
    double total_ = 0;
    std::vector<stripping::Saving> bySettings_, byShaders_;
};

void printRanking(const Json& report, const stripping::Census& census) {
    std::size_t held = 0;
    for (const bool isInBuild : {true, false}) {
        const char* heading = isInBuild ? "variants of shaders that are in the build"
                                        : "variants of shaders that are not in the build, counted as if they were";
        for (const Json& shader : report["shaders"]) {
            if (shader["in_build"] != isInBuild)
                continue;
            if (heading != nullptr)
                printSafely("{}:\n", std::exchange(heading, nullptr));
            printSafely("{:>10}  {} ({})\n", shader["built"].dump(), shader["path"].get<std::string>(),
                        shader["shader"].get<std::string>());
            held += isInBuild ? 1 : 0;
        }
    }
    if (!report["not_counted"].empty())
        printSafely("not counted:\n");
    for (const Json& file : report["not_counted"])
        printSafely("  {}: {}\n", file["path"].get<std::string>(), file["reason"].get<std::string>());
    printSafely("{} variant{} built from {} for {}\n", report["built"].dump(), report["built"] == 1 ? " is" : "s are",
                counted(held, "shader"), describeBuild(census));
    printAdvice(report["advice"]);
}

} // namespace

int rankFolder(compiler::Compiler& compiler, const CommonOptions& options) {
    const Path& folder = options.inputs.front();
    const project::FolderListing listing = project::listFolder(compiler.files(), folder, {".shader", ".shadergraph"});
    if (listing.files.empty() && listing.unreadable.empty())
        throw RunError("there are no shaders in " + folder.string());
    const project::Home home = compiler.projectOf(folder).home();
    for (const Path& file : listing.files)
        if (const Path root = compiler.projectOf(file).home().projectRoot; root != home.projectRoot)
            throw RunError(fmt::format("{} holds the Unity project {}", folder.string(), displayPath(root)),
                           "variants are counted for one project at a time, so name that project or a folder in it");

    Ranking ranking(compiler, folder, options.compiler.platform);
    ranking.diagnostics().append_range(listing.unreadable);
    for (const Path& file : listing.files)
        ranking.add(file);
    printDiagnostics(stderr, ranking.diagnostics());
    if (options.format == Format::Json)
        printJson(ranking.report());
    else
        printRanking(ranking.report(), ranking.census());
    return exitStatusFor(ranking.diagnostics(), options.strict);
}

} // namespace shadery::cli
