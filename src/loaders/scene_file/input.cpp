// Which loader a file goes to.
#include "diagnostics/deadline.h"
#include "diagnostics/merge.h"
#include "diagnostics/option_names.h"
#include "lang/graph/generate.h"
#include "loaders/scene_file.h"
#include "loaders/scene_file/default_stage.h"
#include "loaders/unity/model.h"

#include <algorithm>

namespace shadery::loaders {
namespace {

SceneFile loadByKind(const Input& input, compiler::Compiler& compiler) {
    const Path& file = input.file;
    Overrides overrides = input.overrides;
    if (compiler.files().isFolder(file))
        throw RunError(displayPath(file) + " is a folder: give a shader or a scene file");
    const bool isUnityScene = extensionOf(file) == ".unity";
    if (!overrides.camera.empty() && !isUnityScene)
        throw RunError(spellOption("camera") + " is for a Unity scene");
    if (isUnityScene || isSceneFile(file)) {
        if (!input.previewScene.empty())
            throw RunError(spellOption("stage") + " is for a single shader, but the input is a scene");
        return isUnityScene ? loadUnityScene(file, compiler, overrides) : loadSceneFile(file, compiler, overrides);
    }
    const bool isAsset = extensionOf(file) == ".mat" || isPrefabOrModel(file);
    if (!isAsset && !isShaderFile(file))
        throw InputError("unsupported"_rule, "this kind of file cannot be rendered", wholeFile(file),
                         "give a .shader, .shadergraph, .mat, .prefab, .unity or .scene.yaml file, or a model");
    const Path previewScene = findPreviewScene(stageFor(input, compiler), compiler.files());
    if (isAsset)
        overrides.subjectAsset = file;
    else
        overrides.subject = compiler.load(file);
    return loadSceneFile(previewScene, compiler, overrides);
}

void warnOfSharedGuids(const Input& input, compiler::Compiler& compiler, SceneFile& file) {
    // Without one of Unity's assets there is no link by GUID, and no need to read every `.meta`.
    std::vector<Path> files = file.files;
    files.append_range(compiler.filesRead());
    const auto hasLinks = [](const Path& each) {
        constexpr std::string_view kExtensions[] = {".mat", ".prefab", ".unity", ".shadergraph"};
        return std::ranges::contains(kExtensions, extensionOf(each));
    };
    if (std::ranges::any_of(files, hasLinks))
        addEachOnce(file.notes, compiler.projectOf(input.file).sharedGuidsAmong(files));
}

/// Unity may well read these, so the picture is not whole. What is missing from the project, Unity lacks too.
void omitUnreadAssets(SceneFile& file) {
    constexpr RuleId kRules[] = {"unsupported"_rule, "bad-model"_rule, "bad-image"_rule, "binary-asset"_rule};
    const auto count = std::ranges::count_if(file.notes, [&](const Diagnostic& note) {
        return note.severity != Severity::Note && std::ranges::contains(kRules, note.rule);
    });
    scene::Omissions unread;
    if (count > 0)
        unread.add("unread-asset", "", count);
    // A variation has its base's notes and omissions already.
    file.base.omissions.unite(unread);
}

} // namespace

bool isSceneFile(const Path& file) {
    return extensionOf(file) == ".yaml" || extensionOf(file) == ".yml";
}

bool isShaderFile(const Path& file) {
    return extensionOf(file) == ".shader" || graph::isGraphFile(file);
}

bool isPrefabOrModel(const Path& file) {
    return extensionOf(file) == ".prefab" || unity::isModelFile(file);
}

SceneFile loadInput(const Input& input, compiler::Compiler& compiler) {
    SceneFile file;
    runWithDeadline("loading", [&] {
        file = loadByKind(input, compiler);
        file.base.file = input.file;
        if (file.base.projectFile.empty())
            file.base.projectFile = input.file;
        file.base.isStereo = input.overrides.isStereo;
        if (input.overrides.needsAlpha)
            file.base.pipeline.preservesAlpha = file.base.pipeline.postAlpha = true;
        warnOfSharedGuids(input, compiler, file);
        omitUnreadAssets(file);
    });
    return file;
}

} // namespace shadery::loaders
