// Scenes that vary another: the `base` and `changes` of docs/using/scenes.md.
#include "loaders/edits/apply_edits.h"
#include "loaders/edits/read_edits.h"
#include "loaders/scene_contents.h"
#include "loaders/scene_file/compute.h"
#include "loaders/scene_file/input_options.h"
#include "loaders/scene_file/passes.h"
#include "loaders/scene_file/post.h"
#include "platform/files.h"
#include "platform/output.h"

#include <fmt/format.h>

namespace shadery::loaders {
namespace {

constexpr int kMostBases = 32;

/// With the command line's options after its own.
Input readBase(Loader& loader, const Node& node) {
    const Fields fields(node, {"file", "stage", "mesh", "camera", "quality", "pipeline", "volume", "set", "keywords"});
    const Overrides& outer = loader.overrides;
    if (outer.subject || !outer.subjectAsset.empty())
        node.fail("bad-value"_rule, "a scene with a 'base' cannot be a stage");
    if (outer.baseDepth == kMostBases)
        node.fail("limit"_rule,
                  fmt::format("the 'base' files refer to each other in a circle, or are nested more than {} deep",
                              kMostBases));
    Overrides overrides = outer;
    overrides.assets = &loader.assets;
    ++overrides.baseDepth;
    return withOptionsOf(loader.compiler.files(), fields, {loader.findFile(fields.require("file")), "", overrides});
}

SceneFile loadBase(Loader& loader, const Node& node) {
    const Input input = readBase(loader, node);
    try {
        return loadInput(input, loader.compiler);
    } catch (const InputError& error) {
        // The errors would quote a file that may be no scene at all.
        const FileSystem& files = loader.compiler.files();
        const FileId place = error.diagnostics().front().span.file();
        if (!isSceneFile(place.path()) ||
            isWithin(files.realPath(place.path()), project::extentOf(files, node.source->path.parent_path())))
            throw;
        node.fail("outside-project"_rule, fmt::format("{}, outside the project, has errors", place.displayName()),
                  "render that file itself to see them");
    } catch (const RunError& error) {
        const Overrides& outer = loader.overrides;
        if (!outer.assignments.empty() || !outer.mesh.empty() || !outer.volume.empty() || !outer.quality.empty() ||
            !outer.pipeline.empty())
            throw;
        node.fail("bad-value"_rule, error.what(), error.help());
    }
}

/// Before the edits, which may name these textures and change these objects' and passes' materials.
void addPartsOfChanges(Loader& loader, const Node& changes) {
    if (const Node* buffers = changes.find("buffers"))
        readPassBuffers(loader, *buffers);
    if (const Node* textures = changes.find("textures"))
        readPassTextures(loader, *textures);
    // Nothing changes these: the base has had the command line's values.
    for (const scene::MaterialPointer& material : namedMaterials(loader.result))
        loader.materials[material->name] = std::const_pointer_cast<scene::Material>(material);
    if (const Node* objects = changes.find("objects"))
        addObjects(loader, *objects);
    if (const Node* passes = changes.find("passes"))
        addScenePasses(loader, *passes);
}

} // namespace

void readVariation(Loader& loader, const Fields& fields) {
    for (const char* key : {"camera", "pipeline", "post", "environment", "lights", "globals", "materials", "objects",
                            "decals", "textures", "buffers", "passes"})
        fields.forbidTogether("base", key);
    loader.startFrom(loadBase(loader, fields.require("base")));
    if (const Node* changes = fields["changes"]) {
        addPartsOfChanges(loader, *changes);
        applyEdits(loader, readEdits(loader, *changes));
        if (const Node* post = changes->find("post"))
            readPost(loader, *post);
        applyPipelineFeatures(loader.result.base, changes->find("pipeline"));
    }
}

} // namespace shadery::loaders
