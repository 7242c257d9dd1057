#include "session/diff/unseen.h"

#include "lang/graph/generate.h"
#include "project/targets.h"
#include "session/diff/mentions.h"
#include "session/diff/programs.h"
#include "workspace/changes/changes.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::session::diff {
namespace {

/// The material's own, or else the property's default.
scene::Value valueInUse(const scene::Material& material, const shaderlab::Property& property) {
    if (const auto found = material.values.find(property.name); found != material.values.end())
        return found->second;
    if (property.isTexture())
        return image::Texture();
    return scene::Numbers(std::from_range, property.defaultValue);
}

bool areSameNumbers(scene::Numbers before, scene::Numbers after) {
    const std::size_t count = std::max(before.size(), after.size());
    before.resize(count);
    after.resize(count);
    const auto asFloat = [](double number) { return static_cast<float>(number); };
    return std::ranges::equal(before, after, {}, asFloat, asFloat);
}

bool isSameTree(const yaml::Node* before, const yaml::Node* after) {
    return before->text == after->text && std::ranges::equal(before->keys, after->keys, isSameTree) &&
           std::ranges::equal(before->items, after->items, isSameTree);
}

bool haveSameYaml(const FileSystem& before, const FileSystem& after, const revision::FileChange& change) {
    try {
        return isSameTree(&project::openConfig(before, change.oldPath)->root(),
                          &project::openConfig(after, change.path)->root());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

shaderlab::Keywords declaredKeywordsOf(const scene::Material& material) {
    shaderlab::Keywords keywords = material.keywords;
    std::erase_if(keywords, [&](const std::string& keyword) { return !material.shader->declaresKeyword(keyword); });
    return keywords;
}

const std::vector<std::string>& UnseenChanges::wordsOf(std::size_t cause) {
    const auto [entry, isNew] = words_.try_emplace(cause);
    const Cause& changed = reach_.causes[cause];
    if (isNew && changed.gap == nullptr && !changed.isCosmetic)
        entry->second = workspace::describeChanges({before_.compiler(), changed.change.oldPath},
                                                   {after_.compiler(), changed.change.path});
    return entry->second;
}

/// As paths, or as messages name them.
bool UnseenChanges::isSameFile(const Path& before, const Path& after) const {
    return before == after || std::ranges::any_of(reach_.causes, [&](const Cause& cause) {
               return cause.change.kind == revision::ChangeKind::Renamed &&
                      cause.change.oldPath.filename() == before.filename() &&
                      cause.change.path.filename() == after.filename();
           });
}

bool UnseenChanges::isSameValue(const scene::Value& before, const scene::Value& after) const {
    if (before.index() != after.index())
        return false;
    if (const auto* numbers = std::get_if<scene::Numbers>(&before))
        return areSameNumbers(*numbers, std::get<scene::Numbers>(after));
    if (const auto* buffer = std::get_if<scene::BufferName>(&before))
        return *buffer == std::get<scene::BufferName>(after);
    const auto& old = std::get<image::Texture>(before);
    const auto& now = std::get<image::Texture>(after);
    if (old.scaleOffset != now.scaleOffset || old.passTexture != now.passTexture || !old.image != !now.image)
        return false;
    return !old.image || (old.sampler == now.sampler && isSameFile(old.image.header().name, now.image.header().name));
}

std::string UnseenChanges::inProgram(const compiler::Shader& before, const compiler::Shader& after,
                                     const std::optional<shaderlab::Keywords>& keywords) {
    if (!reach_.files.contains(after.path))
        return {};
    const auto [entry, isNew] = programs_.try_emplace({after.path, keywords});
    if (isNew)
        entry->second = differenceInPasses(before, after);
    if (isNew && entry->second.empty())
        entry->second =
            differenceInCode({before_.compiler(), before}, {after_.compiler(), after}, keywords, reach_.files);
    return entry->second;
}

std::string UnseenChanges::inMaterial(const scene::Material& before, const scene::Material& after) {
    if (!isSameFile(before.shader->path, after.shader->path))
        return "the shader";
    if (declaredKeywordsOf(before) != declaredKeywordsOf(after))
        return "the keywords";
    if (before.queue.value_or(before.shader->queue) != after.queue.value_or(after.shader->queue))
        return "the render queue";
    if (before.instancing != after.instancing)
        return "GPU instancing";
    if (!std::ranges::is_permutation(before.disabledPasses, after.disabledPasses))
        return "the passes that are turned off";
    // A property that only one side has counts through the code that reads it.
    for (const shaderlab::Property& property : after.shader->properties)
        if (const shaderlab::Property* old = before.shader->findProperty(property.name))
            if (!isSameValue(valueInUse(before, *old), valueInUse(after, property)))
                return fmt::format("the value of `{}`", property.name);
    return inProgram(*before.shader, *after.shader, declaredKeywordsOf(after));
}

std::string UnseenChanges::inMaterials(const Reached& item, const Look& before, const Look& after) {
    if (before.materials.size() != after.materials.size())
        return "the materials in use";
    std::multimap<std::string, const scene::Material*> earlier;
    const bool isAlone = item.kind == Kind::Material;
    for (const scene::MaterialPointer& material : before.materials)
        earlier.emplace(isAlone ? "" : material->name, material.get());
    for (const scene::MaterialPointer& material : after.materials) {
        const std::string name = isAlone ? "" : material->name;
        const auto old = earlier.lower_bound(name);
        if (old == earlier.end() || old->first != name)
            continue;
        const std::string what = inMaterial(*earlier.extract(old).mapped(), *material);
        if (!what.empty())
            return isAlone ? what : fmt::format("{}, in material `{}`", what, name);
    }
    return {};
}

/// Shaders and materials are judged by what they come to. Any other file counts if it was read.
std::string UnseenChanges::inAssets(const Reached& item, const Look& before, const Look& after) {
    // A skybox becomes no material, and a texture that cannot be read no value.
    const bool hasAllValues =
        item.kind != Kind::Material || (!after.materials.empty() && after.omissions.list().empty());
    for (const Route& route : item.routes) {
        const revision::FileChange& change = reach_.causes[route.cause].change;
        const Path asset = assetBehind(change.path);
        const bool wasRead = before.files.contains(assetBehind(change.oldPath)) || after.files.contains(asset);
        const bool isJudged =
            isCodeFile(asset) || graph::isGraphFile(asset) || (extensionOf(asset) == ".mat" && hasAllValues);
        if (wasRead && !isJudged && !route.isThroughSettings && hasOtherMeaning(route.cause))
            return fmt::format("the contents of `{}`", change.path.filename().string());
    }
    return {};
}

bool UnseenChanges::hasOtherMeaning(std::size_t cause) {
    const revision::FileChange& change = reach_.causes[cause].change;
    if (change.kind == revision::ChangeKind::Added || change.kind == revision::ChangeKind::Removed)
        return true;
    if (change.hasSameContents)
        return false;
    if (loaders::isSceneFile(change.path))
        return !haveSameYaml(before_.compiler().files(), after_.compiler().files(), change);
    return !workspace::hasChangeWords(change.path) || !wordsOf(cause).empty();
}

std::string UnseenChanges::find(const Reached& item, const Look& before, const Look& after) {
    std::string what;
    if (!isShaderKind(item.kind)) {
        what = inMaterials(item, before, after);
    } else if (before.shader && after.shader) {
        what = inProgram(*before.shader, *after.shader, std::nullopt);
        if (what.empty())
            what = differenceInInterface(*before.shader, *after.shader);
    }
    return what.empty() ? inAssets(item, before, after) : what;
}

} // namespace shadery::session::diff
