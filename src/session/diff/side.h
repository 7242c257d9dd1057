// One side of a comparison, and what it makes of an item.
#pragma once

#include "cost/pipeline_keywords.h"
#include "session/diff/result.h"
#include "session/diff/settings.h"
#include "session/timed_device.h"
#include "stripping/census.h"

namespace shadery::session::diff {

/// All is empty for an item that the side lacks.
struct Look {
    /// Warnings and errors.
    Diagnostics findings;
    /// Whether the rules have seen all of it, so that a warning which is absent means something.
    bool isLinted = true;
    bool isBroken = false;
    /// Why Shadery cannot tell how it looks, though it may be sound.
    std::string refusal;

    std::optional<gpu::Picture> picture;
    std::string device;
    scene::Omissions omissions;
    bool isSubjectUnseen = false;

    /// Of a shader, graph, compute shader or material, if it loads.
    compiler::ShaderPointer shader;
    /// The material itself, or those of a prefab or scene.
    std::vector<scene::MaterialPointer> materials;
    /// The assets that were read for it.
    std::set<Path> files;
};

bool isShaderKind(Kind kind);

class Side {
public:
    /// `settings` must outlive it.
    Side(Host host, const Settings& settings);

    compiler::Compiler& compiler() const { return tools_->compiler; }

    /// Its findings and shader, from the text alone.
    Look check(Kind kind, const Path& file);

    /// Adds the rest. Throws RunError only if there is no device.
    void draw(Kind kind, const Path& file, TimedDevice& device, Look& look);

    std::optional<Cost> costOf(const Path& file);
    double variantsOf(const compiler::Shader& shader, const Path& near);

    /// Leaves out the findings that the project's baseline accepts. `all` are those of the whole file.
    void subtractBaseline(const Path& file, Diagnostics all, Diagnostics& some);

    /// Drops the compiled programs, and with them the device's.
    void forget();

private:
    struct Build {
        /// It owns the project.
        workspace::SnapshotPointer snapshot;
        std::unique_ptr<stripping::Census> census;
    };

    loaders::Input inputFor(Kind kind, const Path& file) const;
    void drawLoaded(const loaders::SceneFile& file, TimedDevice& device, Look& look, Diagnostics& notes);
    void judge(Kind kind, const Path& file, Diagnostics notes, Look& look);

    Host host_;
    const Settings& settings_;
    std::unique_ptr<Tools> tools_;
    std::map<project::Home, Build> builds_;
    std::map<project::Home, cost::PipelineKeywords> pipelines_;
};

} // namespace shadery::session::diff
