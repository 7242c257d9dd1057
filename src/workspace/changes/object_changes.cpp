// Scenes, prefabs, assets and `.meta` files, object by object. Only objects whose text differs are compared.
#include "base/text.h"
#include "workspace/changes/kinds.h"
#include "workspace/changes/saved_settings.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

using project::Document;
using project::Yaml;

constexpr std::size_t kMostPerObject = 8, kMostAsides = 4;

/// The ends of the names of classes that no picture shows.
constexpr std::string_view kUnseenClasses[] = {
    "Collider",      "Collider2D",      "Rigidbody",    "Rigidbody2D", "Joint",          "AudioSource",
    "AudioListener", "NavMeshSettings", "NavMeshAgent", "SceneRoots",  "CanvasRenderer", "OcclusionCullingSettings"};

constexpr std::string_view kPlaceFields[] = {"m_LocalPosition", "m_LocalRotation", "m_LocalScale", "m_AnchoredPosition",
                                             "m_AnchorM",       "m_SizeDelta",     "m_Pivot"};

/// URP's scripts that the project may not hold, by a field that only each has.
constexpr std::pair<std::string_view, std::string_view> kScriptsByField[] = {
    {"m_RenderPostProcessing", "Camera"}, {"m_UsePipelineSettings", "Light"}, {"sharedProfile", "Volume"}};

bool isPlaceField(std::string_view path) {
    return std::ranges::any_of(kPlaceFields, [&](std::string_view start) { return path.starts_with(start); });
}

class ObjectFile {
public:
    explicit ObjectFile(const FileVersion& version)
        : project(version.compiler.projectOf(version.file)), file(project.files(), version.file) {}

    /// Null for an object that is no component.
    const Document* ownerOf(const Document& document) const {
        const std::int64_t id = file.peekLink(document, "m_GameObject").fileId;
        return id == 0 ? nullptr : file.find(id);
    }

    /// Of a GameObject, a prefab instance or an asset.
    std::string nameOf(const Document& document) const {
        const Yaml& fields = file.parse(document);
        if (document.stripped) {
            const Document* instance = file.find(fields["m_PrefabInstance"].reference().fileId);
            return instance != nullptr && !instance->stripped ? nameOf(*instance) : quote("");
        }
        if (!fields["m_Modification"])
            return fields["m_Name"].text.empty() ? labelOf(document.className) : quote(fields["m_Name"].text);
        for (const Yaml& modification : fields["m_Modification"]["m_Modifications"].children)
            if (modification["propertyPath"].text == "m_Name")
                return quote(modification["value"].text);
        return assetValue(project, fields["m_SourcePrefab"].reference()).text;
    }

    /// Empty for one of the user's own scripts, and for one that is unknown.
    std::string knownClassOf(const Document& component) const {
        if (component.className != "MonoBehaviour")
            return labelOf(component.className);
        for (const auto& [field, title] : kScriptsByField)
            if (file.parse(component)[field])
                return std::string(title);
        return "";
    }

    /// Such as "Light of `Sun`".
    std::string titleOf(const Document& document) const {
        const Document* owner = ownerOf(document);
        if (owner == nullptr)
            return nameOf(document);
        std::string kind = knownClassOf(document);
        if (kind.empty()) {
            const Path script = project.findAsset(file.peekLink(document, "m_Script").guid);
            kind = script.empty() ? "Script" : quote(script.stem().string());
        }
        return fmt::format("{} of {}", kind, nameOf(*owner));
    }

    SettingMap settingsOf(const Document& document) const {
        const Yaml& fields = file.parse(document);
        const Yaml& changes = fields["m_Modification"];
        // A Volume's effects are named after their classes.
        if (!changes)
            return settingsOfFields(
                fields, document.className == "MonoBehaviour" ? fields["m_Name"].text : document.className, project);
        SettingMap settings = {{"prefab", {"Prefab", assetValue(project, fields["m_SourcePrefab"].reference())}}};
        for (const Yaml& modification : changes["m_Modifications"].children)
            if (std::optional<Setting> setting = settingOfOverride(modification, project))
                settings[modification["propertyPath"].text + " " + modification["target"]["fileID"].text] =
                    *std::move(setting);
        for (const char* key : {"m_RemovedComponents", "m_RemovedGameObjects"})
            settings[key] = {labelOf(key), numberValue(static_cast<double>(changes[key].size())), numberValue(0)};
        return settings;
    }

    std::int64_t parentOf(const Document& document) const {
        const Yaml& fields = file.parse(document);
        return (fields["m_Father"] ? fields["m_Father"] : fields["m_Modification"]["m_TransformParent"])
            .reference()
            .fileId;
    }

    const project::Project& project;
    project::UnityFile file;
};

bool isSeen(const Document& document) {
    return !document.stripped && std::ranges::none_of(kUnseenClasses, [&](std::string_view end) {
        return document.className.ends_with(end);
    });
}

const Document* counterpartOf(const Document& document, const ObjectFile& other) {
    const Document* found = other.file.find(document.fileId);
    return found != nullptr && found->className == document.className ? found : nullptr;
}

/// Takes out the settings that say where an object is.
SettingMap takePlace(SettingMap& settings) {
    SettingMap place;
    for (auto each = settings.begin(); each != settings.end();)
        if (const auto setting = each++; isPlaceField(setting->first))
            place.insert(settings.extract(setting));
    return place;
}

class ObjectTeller {
public:
    ObjectTeller(const FileVersion& before, const FileVersion& after)
        : before_(before), after_(after), isAsset_(extensionOf(after.file) == ".asset") {}

    Sentences run() {
        Sentences sentences;
        tellUnique(after_, before_, "added", sentences);
        tellUnique(before_, after_, "removed", sentences);
        for (const Document& document : after_.file.documents())
            if (const Document* old = counterpartOf(document, before_);
                old && isSeen(document) && old->body != document.body)
                compare(*old, document);
        addList("Object", moved_, "moved", sentences);
        sentences.append_range(edits_);
        shorten(scriptEdits_, kMostAsides, "to scripts' fields");
        sentences.append_range(scriptEdits_);
        shorten(renamings_, kMostAsides, "of names");
        sentences.append_range(renamings_);
        return sentences;
    }

private:
    void tellUnique(const ObjectFile& version, const ObjectFile& other, std::string_view verb,
                    Sentences& sentences) const {
        std::vector<std::string> objects, components;
        for (const Document& document : version.file.documents()) {
            if (!isSeen(document) || counterpartOf(document, other) != nullptr)
                continue;
            const Document* owner = version.ownerOf(document);
            if (owner == nullptr)
                objects.push_back(version.nameOf(document));
            else if (counterpartOf(*owner, other) != nullptr || owner->stripped)
                components.push_back(version.titleOf(document));
        }
        if (isAsset_ && !objects.empty())
            sentences.push_back(fmt::format("{} {}", listOf(objects), verb));
        else
            addList("Object", objects, verb, sentences);
        if (!components.empty())
            sentences.push_back(fmt::format("{} {}", listOf(components), verb));
    }

    void compare(const Document& old, const Document& now) {
        const Document* owner = after_.ownerOf(now);
        const bool isMain = isAsset_ && (now.fileId == kMainAssetId || after_.file.documents().size() == 1);
        if (owner == nullptr && !isMain && before_.nameOf(old) != after_.nameOf(now))
            renamings_.push_back(fmt::format("{} renamed to {}", before_.nameOf(old), after_.nameOf(now)));

        SettingMap from = before_.settingsOf(old), to = after_.settingsOf(now);
        Sentences said;
        if (now.className.ends_with("Transform") || now.className == "PrefabInstance") {
            compareSettings(takePlace(from), takePlace(to), "", said);
            if (!said.empty() || before_.parentOf(old) != after_.parentOf(now))
                moved_.push_back(after_.nameOf(owner != nullptr ? *owner : now));
            said.clear();
        }
        const std::string title = after_.titleOf(now);
        compareSettings(from, to, isMain ? "" : title + ": ", said);
        if (!isMain)
            shorten(said, kMostPerObject, "to " + title);
        (owner != nullptr && after_.knownClassOf(now).empty() ? scriptEdits_ : edits_).append_range(said);
    }

    static constexpr std::int64_t kMainAssetId = 11'400'000;

    ObjectFile before_, after_;
    bool isAsset_;
    std::vector<std::string> moved_;
    Sentences edits_, scriptEdits_, renamings_;
};

SettingMap settingsOfImporter(const FileVersion& version) {
    const ObjectFile meta(version);
    const Yaml& fields = meta.file.parse(meta.file.documents().front());
    SettingMap settings = {{"", {"GUID", {quote(fields["guid"].text)}}}};
    for (const Yaml& importer : fields.children)
        if (importer.key.ends_with("Importer"))
            settings.merge(settingsOfFields(importer, importer.key, meta.project));
    return settings;
}

} // namespace

Sentences importChanges(const FileVersion& before, const FileVersion& after) {
    Sentences sentences;
    compareSettings(settingsOfImporter(before), settingsOfImporter(after), "", sentences);
    return sentences;
}

Sentences objectChanges(const FileVersion& before, const FileVersion& after) {
    return ObjectTeller(before, after).run();
}

} // namespace shadery::workspace::changes
