#include "compiler/material_check.h"

#include "base/text.h"
#include "compiler/cached_result.h"
#include "compiler/material_shader.h"
#include "compiler/pink_material.h"
#include "diagnostics/record.h"
#include <fmt/format.h>

namespace shadery::compiler {
namespace {

CheckResult unchecked(Diagnostic reason) {
    reason.severity = Severity::Warning;
    return {.status = Status::Unsupported, .diagnostics = {std::move(reason)}};
}

/// Why the material's shader may exist though it cannot be found, or nothing. An error needs evidence.
std::optional<Diagnostic> excuseForMissing(const project::Project& project, const project::MaterialAsset& material) {
    const project::Reference& shader = material.shader;
    if (!shader || shader.isBuiltIn() || !project::findShaderFile(project, shader).empty())
        return std::nullopt;
    Diagnostic excuse{.rule = "missing-asset"_rule,
                      .message = fmt::format("the shader with the GUID {} was not found", shader.guid),
                      .span = shader.span,
                      .help = project::helpForUnknownGuid(project.files(), material.file)};
    const std::vector<std::string> packages = project.absentShaderPackages();
    if (project::hasEncryptedGuid(project.files(), material.file))
        excuse.message = "links to shaders cannot be followed in this project";
    else if (!packages.empty())
        excuse.message += ", but it may be in a package that is not installed: " + join(packages, ", ");
    else if (project.home().projectRoot.empty())
        excuse.message += ", but it may be in the project that this folder is meant for";
    else
        return std::nullopt;
    return excuse;
}

} // namespace

CheckResult MaterialChecker::check(const Path& file, CheckOptions options) {
    std::optional<Diagnostic> pink;
    try {
        const project::Project& project = compiler_.projectOf(file);
        const project::MaterialAsset material =
            project::readMaterial(project, project::UnityFile(project.files(), file));
        for (const Path& ancestor : material.ancestors)
            compiler_.dependencies().add(FileId(file), FileId(ancestor));
        if (const FileId shaderFile(project::findShaderFile(project, material.shader)); shaderFile)
            compiler_.dependencies().add(FileId(file), shaderFile);
        if (const std::optional<Diagnostic> excuse = excuseForMissing(project, material))
            return unchecked(*excuse);
        pink = warnIfPink(compiler_, project, material);
        const ShaderPointer shader = loadShaderOf(compiler_, material, file);

        CheckResult result;
        if (options.coverage != Coverage::Material || !project::isStockShader(material.shader)) {
            for (const std::string& keyword : material.keywords)
                if (shader->declaresKeyword(keyword))
                    options.keywords.insert(keyword);
            adoptProject(options, project);
            options.keepsFeatures = true;
            result = checkShared(*shader, options);
        }
        for (Diagnostic& diagnostic : result.diagnostics) {
            if (diagnostic.severity != Severity::Error)
                continue;
            shaderlab::Keywords keywords = options.keywords;
            keywords.insert_range(diagnostic.keywords);
            keywords.erase(shaderlab::kGammaKeyword);
            diagnostic.keywords.assign_range(keywords);
            diagnostic.notes.push_back({material.shader.span, "this material uses that variant"});
        }
        // Warnings belong to the shader, which has settings and comments that silence them.
        if (options.coverage == Coverage::Material)
            std::erase_if(result.diagnostics, [](const Diagnostic& each) {
                return each.severity != Severity::Error && each.rule != "unsupported"_rule;
            });
        if (const project::Reference& parent = material.missingParent)
            result.diagnostics.push_back({Severity::Warning, "missing-asset"_rule,
                                          fmt::format("the parent material with the GUID {} is missing", parent.guid),
                                          parent.span});
        if (pink)
            result.diagnostics.push_back(*pink);
        return result;
    } catch (const InputError& error) {
        // Unity reads it well.
        if (const Diagnostic& first = error.diagnostics().front(); first.rule == "binary-asset"_rule)
            return unchecked(first);
        CheckResult result = refusedWith(error);
        if (pink)
            result.diagnostics.push_back(*pink);
        return result;
    }
}

CheckResult MaterialChecker::checkShared(const Shader& shader, const CheckOptions& options) {
    const std::string request = Record::pack(std::string("material"), shader.notes, options.coverage, options.validate,
                                             urp::namesOf(options.platforms), options.addsStereo,
                                             std::vector(options.keywords.begin(), options.keywords.end()));
    std::unique_lock lock(mutex_);
    if (const auto known = results_.find({&shader, request}); known != results_.end())
        return known->second;
    lock.unlock();

    CheckResult result;
    const CachedResult cached(compiler_, shader.allPasses(), request);
    if (const std::optional<std::string> bytes = cached.find()) {
        Record::unpack(*bytes, result);
    } else {
        result = checkShader(compiler_, shader, options);
        cached.store(Record::pack(result));
    }
    lock.lock();
    return results_[{&shader, request}] = result;
}

} // namespace shadery::compiler
