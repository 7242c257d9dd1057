// Compiling a file and applying the rules to it, in one go.
#pragma once

#include "base/memo.h"
#include "compiler/material_check.h"
#include "lint/config.h"

namespace shadery::lint {

class ProjectFacts;

/// Remembers the settings that it has read. Safe to share between threads.
class Linter {
public:
    /// Without a `configFile`, each file has the nearest `shadery.yaml`.
    explicit Linter(compiler::Compiler& compiler, Path configFile = {});
    ~Linter();

    /// Lives as long as the linter. Throws InputError.
    const Config& configFor(const Path& path);

    /// The team's platforms for that file: `named` if there are any, else its settings', else its project's.
    urp::Platforms platformsFor(const Path& file, const urp::Platforms& named);

    /// As compiler::checkFile, for materials too, with the findings of a shader, graph or compute shader that has no
    /// errors. Warnings have the configured levels, and silenced ones are left out. Throws InputError only for the
    /// configuration.
    compiler::CheckResult check(const Path& file, compiler::CheckOptions options);

    /// What is wrong with the surroundings of the files that have been checked: settings that cannot be read, GUIDs
    /// that an asset among `paths` shares, and scripts in those folders that look for a shader in vain.
    Diagnostics checkProjects(std::span<const Path> paths);

private:
    compiler::CheckResult findAll(const Path& file, compiler::CheckOptions options, const Config& config);
    const ProjectFacts& factsOf(const project::Project& project);

    compiler::Compiler& compiler_;
    compiler::MaterialChecker materials_;
    Path configFile_;
    /// By folder.
    Memo<std::string, Path> configFiles_;
    std::mutex mutex_;
    std::map<Path, Config> configs_;
    std::map<const project::Project*, std::unique_ptr<ProjectFacts>> projects_;
};

} // namespace shadery::lint
