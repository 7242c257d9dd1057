#include "session/live_scene.h"

#include "lang/graph/generate.h"
#include "loaders/inspector.h"
#include "loaders/scene_contents.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::session {
namespace {

/// Whether a material of one serves the other as it is.
bool haveSameInterface(const compiler::Shader& a, const compiler::Shader& b) {
    const auto sameAttribute = [](const shaderlab::Attribute& x, const shaderlab::Attribute& y) {
        return x.name == y.name && x.arguments == y.arguments;
    };
    const auto sameProperty = [&](const shaderlab::Property& x, const shaderlab::Property& y) {
        return x.name == y.name && x.type == y.type && x.defaultValue == y.defaultValue &&
               x.defaultTexture == y.defaultTexture && std::ranges::equal(x.attributes, y.attributes, sameAttribute);
    };
    // A scene holds the number of a pass or kernel that it has named.
    return a.name == b.name &&
           std::ranges::equal(a.passes, b.passes, {}, &compiler::Pass::name, &compiler::Pass::name) &&
           std::ranges::equal(a.properties, b.properties, sameProperty) &&
           loaders::declaredKeywords(a) == loaders::declaredKeywords(b);
}

} // namespace

void LiveScene::open(loaders::Input input, const compiler::Options& options) {
    input_ = std::move(input);
    input_.overrides.assets = &assets_;
    workspace_.emplace(nativeHost(), workspace::Settings{options});
    unsaved_.clear();
    tools_ = nullptr;
    isFileCurrent_ = false;
}

void LiveScene::setUnsaved(const std::map<Path, std::string>& texts) {
    for (const Path& file : std::views::keys(unsaved_)) {
        if (texts.contains(file))
            continue;
        workspace_->dropText(file);
        changed_.push_back(file);
    }
    for (const auto& [file, text] : texts) {
        if (const auto known = unsaved_.find(file); known != unsaved_.end() && known->second == text)
            continue;
        workspace_->setText(file, text);
        changed_.push_back(file);
    }
    unsaved_ = texts;
}

bool LiveScene::hasChanged() {
    const auto watch = [&](const auto& files) {
        for (const Path& file : files)
            if (watched_.insert(file).second)
                watcher_.add(file, lastLook_);
    };
    if (!std::exchange(areFilesWatched_, true)) {
        watch(std::array{input_.file});
        watch(file_ ? file_->files : std::vector<Path>());
    }
    // These grow between loads too, as variants are compiled and textures chosen.
    watch(assets_.namedFiles());
    watch(tools_ ? tools_->compiler.filesRead() : std::vector<Path>());
    lastLook_ = FileWatcher::FileTime::clock::now();
    changed_.append_range(watcher_.takeChanges());
    return !changed_.empty();
}

/// Null unless only shader code has changed, so that the rest of the scene can stay.
LiveScene::File LiveScene::withNewShaders(std::span<const Path> changed, std::span<const Path> code) {
    const auto isCode = [&](const Path& file) {
        return std::ranges::contains(code, file) && !graph::isGraphFile(file);
    };
    if (!isFileCurrent_ || hasErrors(file_->notes) || !std::ranges::all_of(changed, isCode))
        return nullptr;
    const std::map<compiler::ShaderPointer, compiler::ShaderPointer> successors = tools_->compiler.reloadOutdated();
    const auto fits = [](const auto& pair) { return pair.second && haveSameInterface(*pair.first, *pair.second); };
    if (!std::ranges::all_of(successors, fits))
        return nullptr;
    const auto successorOf = [&](const compiler::ShaderPointer& shader) {
        return successors.contains(shader) ? successors.at(shader) : shader;
    };
    auto file = std::make_shared<loaders::SceneFile>(*file_);
    file->subject = successorOf(file->subject);
    loaders::replaceMaterials(*file, [&](const scene::MaterialPointer& material) {
        auto copy = std::make_shared<scene::Material>(*material);
        copy->shader = successorOf(material->shader);
        return copy;
    });
    return file;
}

Loaded LiveScene::load() {
    const std::vector<Path> changed = std::exchange(changed_, {});
    assets_.forget(changed);
    areFilesWatched_ = false;
    for (const Path& file : changed)
        workspace_->noteChange(file);
    const std::shared_ptr<Tools> earlier = tools_;
    tools_ = earlier ? std::make_shared<Tools>(workspace_->snapshot(), *earlier)
                     : std::make_shared<Tools>(workspace_->snapshot());
    const File swapped = earlier ? withNewShaders(changed, earlier->compiler.filesRead()) : nullptr;
    isFileCurrent_ = false;
    file_ = swapped ? swapped : std::make_shared<loaders::SceneFile>(loaders::loadInput(input_, tools_->compiler));
    isFileCurrent_ = true;
    return {tools_, file_};
}

Diagnostics diagnosticsOf(const std::exception& error) {
    if (const auto* inInput = dynamic_cast<const InputError*>(&error))
        return inInput->diagnostics();
    const auto* inRun = dynamic_cast<const RunError*>(&error);
    return {{.rule = "cannot-run"_rule, .message = error.what(), .help = inRun != nullptr ? inRun->help() : ""}};
}

} // namespace shadery::session
