#include "loaders/unity/assets.h"

#include "base/text.h"
#include "platform/files.h"
#include "project/quality_level.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::loaders::unity {
namespace {

void logSettings(const project::ProjectSettings& settings, LoadLog& log) {
    for (const Path& file : settings.files)
        log.files.add(file);
    for (const Diagnostic& warning : settings.warnings)
        log.note(warning);
}

} // namespace

Assets::Assets(compiler::Compiler& compiler, const Path& near, const std::string& quality, LoadLog& log)
    : compiler_(compiler), near_(near), project_(compiler.projectOf(near)),
      settings_(project::readProjectSettings(project_)),
      level_(project::findQualityLevel(settings_, quality, compiler.platform())), log_(log) {
    logSettings(settings_, log_);
}

void Assets::useUrpAsset(const Path& file) {
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    project::useNamedUrpAsset(compiler_.projectOf(whole), whole, level_, settings_);
    logSettings(settings_, log_);
}

void Assets::note(Severity severity, RuleId rule, std::string message, Span span, std::string help) {
    note({severity, rule, std::move(message), std::move(span), {}, std::move(help)});
}

void Assets::note(Diagnostic diagnostic) {
    // An asset is named once, however many places use it. Each place of an error must be mended.
    if (held_)
        held_->push_back(std::move(diagnostic));
    else if (diagnostic.severity == Severity::Error)
        log_.note(std::move(diagnostic));
    else
        log_.noteOnce(std::move(diagnostic));
}

Diagnostics Assets::holdingNotes(const std::function<void()>& load) {
    std::optional<Diagnostics> outer = std::exchange(held_, Diagnostics());
    try {
        load();
    } catch (...) {
        held_ = std::move(outer);
        throw;
    }
    return *std::exchange(held_, std::move(outer));
}

void Assets::repeatNotes(const Diagnostics& notes, const Yaml* first, const Yaml* link) {
    for (Diagnostic each : notes) {
        if (link != first && each.span.line() == first->span().line() && each.span.file() == first->span().file())
            each.span = link->span();
        note(std::move(each));
    }
}

Path Assets::fileOf(const Yaml& link) const {
    const Reference reference = link.reference();
    return reference.guid.empty() || reference.isBuiltIn() ? Path() : project_.findAsset(reference.guid);
}

const UnityFile& Assets::text(const Path& file) {
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    if (!texts_.contains(whole))
        recordFile(whole);
    return texts_.try_emplace(whole, project_.files(), whole).first->second;
}

const Yaml& Assets::metaOf(const Path& asset) {
    static const Yaml kNone;
    const Path meta = project::metaFileOf(project_.files(), asset);
    return project_.files().exists(meta) ? text(meta).parseClass("") : kNone;
}

const Model& Assets::model(const Path& file) {
    if (const auto known = models_.find(file); known != models_.end())
        return known->second;
    recordFile(file);
    project::requireContents(project_.files(), file);
    return models_.emplace(file, importModel(project_.files(), file, metaOf(file)["ModelImporter"], &log_.files))
        .first->second;
}

void Assets::follow(const Reference& reference, const Path& from, std::string_view what, std::string_view outcome,
                    const std::function<void(const Path&)>& load) {
    if (!reference)
        return;
    Path file = from;
    if (!reference.guid.empty())
        file = reference.isBuiltIn() ? Path() : project_.findAsset(reference.guid);
    if (file.empty()) {
        note(Severity::Warning, reference.isBuiltIn() ? "unsupported"_rule : "missing-asset"_rule,
             reference.isBuiltIn()
                 ? fmt::format("Shadery does not have Unity's built-in {} number {}, so {}", what, reference.fileId,
                               outcome)
                 : fmt::format("the {} with the GUID {} is missing, so {}", what, reference.guid, outcome),
             reference.span, reference.isBuiltIn() ? "" : project::helpForUnknownGuid(project_.files(), from));
        return;
    }
    try {
        recordFile(file);
        project::requireContents(project_.files(), file);
        load(file);
    } catch (const InputError& error) {
        const Diagnostic& cause = error.diagnostics().front();
        if (cause.rule == "limit"_rule || cause.rule == "asset-cycle"_rule)
            throw;
        note(assetWarning(error, what, file, outcome, reference.span));
    }
}

void Assets::follow(const Yaml& link, std::string_view what, std::string_view outcome,
                    const std::function<void(const Path&)>& load) {
    if (link)
        follow(link.reference(), link.file->path(), what, outcome, load);
}

Diagnostic Assets::assetWarning(const InputError& error, std::string_view what, const Path& file,
                                std::string_view outcome, const Span& usedAt) {
    const Diagnostic& cause = error.diagnostics().front();
    return {.severity = cause.rule == "merge-conflict"_rule ? Severity::Error : Severity::Warning,
            .rule = cause.rule,
            .message = fmt::format("{} {}: {}, so {}", what, displayPath(file), cause.message, outcome),
            .span = cause.span.line() > 0 ? cause.span : usedAt,
            .help = cause.help};
}

const Yaml& Assets::objectIn(const UnityFile& file, std::int64_t fileId) {
    const project::Document* document = file.find(fileId);
    if (document == nullptr)
        throw InputError("missing-asset"_rule, fmt::format("the file has no object {}", fileId),
                         wholeFile(file.path()));
    return file.parse(*document);
}

Assets::Key Assets::keyOf(const Yaml& link) {
    const std::string& guid = link["guid"].text;
    return {guid.empty() && link ? link.file->path().string() : guid, link["fileID"].wideInteger()};
}

} // namespace shadery::loaders::unity
