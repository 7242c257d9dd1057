#include "session/diff/side.h"

#include "compiler/material_shader.h"
#include "cost/used_cost.h"
#include "lint/baseline.h"
#include "loaders/particles/simulate.h"
#include "loaders/scene_contents.h"
#include "scene/shown_omissions.h"
#include "session/picture_notes.h"

#include <algorithm>

namespace shadery::session::diff {
namespace {

/// Whether it speaks of what Shadery cannot do, and of no fault in the project.
bool isShaderysLack(const Diagnostic& diagnostic) {
    constexpr RuleId kRules[] = {"unsupported"_rule, "timeout"_rule, "limit"_rule, "binary-asset"_rule,
                                 "cannot-run"_rule};
    return std::ranges::contains(kRules, diagnostic.rule);
}

bool isReviewersFinding(const Diagnostic& diagnostic) {
    return diagnostic.severity != Severity::Note && !isShaderysLack(diagnostic) &&
           diagnostic.rule != "not-drawn"_rule && diagnostic.rule != "approximated"_rule;
}

bool isMagenta(const scene::MaterialPointer& material) {
    return material->role == scene::MaterialRole::Error;
}

std::vector<scene::MaterialPointer> ownMaterialsOf(Kind kind, const loaders::SceneFile& file) {
    std::vector<scene::MaterialPointer> materials = loaders::materialsOf(file);
    if (kind < Kind::Prefab)
        std::erase_if(materials, [](const scene::MaterialPointer& material) {
            return material->role != scene::MaterialRole::Subject && !isMagenta(material);
        });
    return materials;
}

} // namespace

bool isShaderKind(Kind kind) {
    return kind == Kind::Shader || kind == Kind::Graph || kind == Kind::Compute;
}

Side::Side(Host host, const Settings& settings) : host_(std::move(host)), settings_(settings) {
    forget();
}

void Side::forget() {
    tools_ = std::make_unique<Tools>(
        std::make_shared<const workspace::Snapshot>(host_, workspace::Settings{settings_.compiler}));
}

Look Side::check(Kind kind, const Path& file) {
    Look look;
    if (file.empty() || kind >= Kind::Prefab)
        return look;
    compiler::CheckResult result;
    try {
        result = tools_->snapshot->linter().check(
            file, {.coverage = kind == Kind::Material ? compiler::Coverage::Material : compiler::Coverage::Cover,
                   .platforms = settings_.platforms});
        if (kind == Kind::Material)
            look.shader = compiler::loadShaderOf(
                compiler(),
                project::readMaterial(compiler().projectOf(file), project::UnityFile(compiler().files(), file)), file);
        else
            look.shader = compiler().load(file);
    } catch (const InputError& error) {
        if (result.diagnostics.empty())
            result = compiler::refusedWith(error);
    }
    look.isLinted = result.isWhole;
    look.isBroken = result.status == compiler::Status::Error;
    if (result.status == compiler::Status::Unsupported && !result.isPartlyChecked)
        look.refusal = result.diagnostics.empty() ? "it is not supported" : result.diagnostics.front().message;
    std::ranges::copy_if(result.diagnostics, std::back_inserter(look.findings), [](const Diagnostic& each) {
        return each.severity == Severity::Error || isReviewersFinding(each);
    });
    return look;
}

loaders::Input Side::inputFor(Kind kind, const Path& file) const {
    loaders::Input input = settings_.input;
    input.file = file;
    if (kind == Kind::Scene)
        input.previewScene = input.overrides.mesh = "";
    if (extensionOf(file) != ".unity")
        input.overrides.camera.clear();
    else if (input.overrides.pipeline == "stage")
        input.overrides.pipeline.clear();
    return input;
}

void Side::draw(Kind kind, const Path& file, TimedDevice& device, Look& look) {
    if (file.empty() || kind == Kind::Compute || (isShaderKind(kind) && !look.refusal.empty()))
        return;
    Diagnostics notes;
    try {
        const loaders::SceneFile loaded = loaders::loadInput(inputFor(kind, file), compiler());
        notes = loaded.notes;
        look.materials = ownMaterialsOf(kind, loaded);
        for (const Path& each : loaded.files)
            look.files.insert(absolutePath(each));
        drawLoaded(loaded, device, look, notes);
        // Unity's skyboxes have no shader here to check, and yet are drawn.
        if (std::ranges::none_of(look.materials, isMagenta))
            look.refusal.clear();
    } catch (const std::exception& error) {
        const Diagnostics errors = diagnosticsOf(error);
        notes.append_range(errors);
        // Whether a shader is broken is for its check to say.
        const Diagnostic& worst = *std::ranges::max_element(errors, {}, &Diagnostic::severity);
        if (!look.isBroken && (isShaderysLack(worst) || isShaderKind(kind)))
            look.refusal = worst.message;
    }
    look.device = device.name();
    // Those of a shader come only with its first use, and its check has them all.
    compiler().takeWarnings();
    if (!look.isBroken && look.refusal.empty())
        judge(kind, file, std::move(notes), look);
}

void Side::drawLoaded(const loaders::SceneFile& file, TimedDevice& device, Look& look, Diagnostics& notes) {
    const auto run = [&](frame::Frame frame, const gpu::ExecuteOptions& options) {
        return device.execute(std::make_shared<const frame::Frame>(std::move(frame)), options);
    };
    const frame::Size size{settings_.size.x, settings_.size.y};
    const double time = settings_.time ? *settings_.time : loaders::particles::fullestTimeOf(file.base);
    notes.append_range(Simulation{file, tools_->builder, size, run}.startAt(time));
    const scene::Scene scene =
        pipeline::Captures().completed(loaders::evaluate(file, time, settings_.size), tools_->builder,
                                       [&](const frame::Frame& cube) { return run(cube, {}).picture.pixels; });
    const auto frame = std::make_shared<const frame::Frame>(tools_->builder.build(scene, size));
    gpu::Report report = device.execute(frame, {.statistics = file.hasSubject, .alsoReads = targetBeforePost(*frame)});
    notes.append_range(frame->notes);
    if (const std::optional<Diagnostic> nan = findNan(report.second ? *report.second : report.picture))
        notes.push_back(*nan);
    look.omissions = scene::shownOmissionsOf(file.base);
    look.omissions.unite(frame->omissions);
    look.isSubjectUnseen = file.hasSubject && !drewSubject(file, *frame, report);
    look.picture = std::move(report.picture);
}

void Side::judge(Kind kind, const Path& file, Diagnostics notes, Look& look) {
    const bool hasMagenta = std::ranges::any_of(look.materials, isMagenta);
    // As in `check`, a shader that is missing is no error while it may lie in a package that is not here.
    const bool mayLieElsewhere = hasMagenta && !compiler().projectOf(file).absentShaderPackages().empty();
    const auto lack = std::ranges::find_if(notes, isShaderysLack);
    if (kind == Kind::Material && hasMagenta && lack != notes.end())
        look.refusal = lack->message;
    look.isBroken = hasMagenta && !mayLieElsewhere && lack == notes.end();
    DiagnosticSet all;
    all.addAll(look.findings);
    for (Diagnostic& note : notes) {
        if (mayLieElsewhere && note.rule == "missing-asset"_rule && note.severity == Severity::Error)
            note.severity = Severity::Warning;
        if (!note.span)
            note.span = wholeFile(file);
        if (note.message.contains("Git LFS"))
            look.omissions.add("git-lfs-object", note.span.fileName());
        if (!isReviewersFinding(note) || (isShaderKind(kind) && note.rule != "nan-pixels"_rule))
            continue;
        look.isBroken |= note.severity == Severity::Error;
        all.add(std::move(note));
    }
    look.findings = all.list();
}

std::optional<Cost> Side::costOf(const Path& file) {
    const loaders::Overrides& overrides = settings_.input.overrides;
    const bool namesAsset = !overrides.pipeline.empty() && overrides.pipeline != "stage";
    try {
        const project::Home& home = compiler().projectOf(file).home();
        if (!pipelines_.contains(home))
            pipelines_[home] = cost::readPipelineKeywords(
                compiler(), file,
                {overrides.quality, namesAsset ? absolutePath(overrides.pipeline).string() : overrides.pipeline});
        const cost::Counts counts = cost::usedCostOf(compiler(), file, pipelines_[home], {overrides.keywords}).total();
        return Cost{counts.alu, counts.transcendental, counts.textureSamples, counts.branches, counts.loops};
    } catch (const InputError&) {
        return std::nullopt; // Such as a shader that no camera draws.
    } catch (const RunError&) {
        return std::nullopt; // Drawing it has said that this side lacks the quality level.
    }
}

double Side::variantsOf(const compiler::Shader& shader, const Path& near) {
    const project::Project& project = compiler().projectOf(near);
    Build& build = builds_[project.home()];
    if (!build.census)
        build = {tools_->snapshot, std::make_unique<stripping::Census>(project, settings_.compiler.platform)};
    return build.census->build().count(build.census->lookUp(shader).outline);
}

void Side::subtractBaseline(const Path& file, Diagnostics all, Diagnostics& some) {
    if (some.empty())
        return;
    try {
        const Path& baseline = tools_->snapshot->linter().configFor(file).baseline;
        if (baseline.empty() || lint::Baseline(compiler().files(), baseline).subtractFrom(all) == 0)
            return;
        DiagnosticSet left;
        left.addAll(all);
        std::erase_if(some, [&](const Diagnostic& finding) { return !left.contains(finding); });
    } catch (const InputError&) {
        return; // `check` reports it, and nothing is held back.
    }
}

} // namespace shadery::session::diff
