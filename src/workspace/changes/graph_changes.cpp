// A graph's settings and blackboard; then its nodes.
#include "base/text.h"
#include "compiler/graph_source.h"
#include "workspace/changes/graph_outline.h"
#include "workspace/changes/graph_settings.h"
#include "workspace/changes/kinds.h"

#include <fmt/format.h>

namespace shadery::workspace::changes {
namespace {

struct GraphVersion {
    explicit GraphVersion(const FileVersion& version)
        : project(version.compiler.projectOf(version.file)),
          graph(project.files(), version.file, compiler::graphEditorOf(project), warnings) {}

    const project::Project& project;
    Diagnostics warnings;
    graph::Graph graph;
    BlackboardKeys keys;
};

/// "Sprite Lit" for a UniversalSpriteLitSubTarget, and "Color" for a ColorShaderProperty.
std::string shownClassOf(const graph::Object& object) {
    std::string name = object.type;
    for (const std::string_view end : {"SubTarget", "Target", "ShaderProperty"})
        if (name.ends_with(end))
            name.resize(name.size() - end.size());
    if (object.type.starts_with("Universal") && object.type.ends_with("SubTarget"))
        name.erase(0, std::string_view("Universal").size());
    return name == "Vector1" ? "Float" : labelOf(name);
}

SettingMap settingsOfGraph(const GraphVersion& version) {
    const graph::Graph& graph = version.graph;
    const std::optional<bool> isHalf = graph.outputNode() != nullptr ? graph.isHalf() : graph.isHalf().value_or(false);
    SettingMap settings = {{"precision", {"Precision", choiceValue(isHalf ? *isHalf : 2, "Single,Half,Switchable")}}};
    if (graph.outputNode() != nullptr)
        return settings;
    settings["path"] = {"Path", {quote(graph.root()["m_Path"].text())}};
    const auto add = [&](const graph::Object& object) { settings.merge(settingsOfObject(object, version.project)); };
    for (const graph::Object* target : graph.listed("m_ActiveTargets")) {
        if (target->type != "UniversalTarget")
            continue;
        add(*target);
        if (const graph::Object* subTarget = (*target)["m_ActiveSubTarget"].findTarget()) {
            settings["_material"] = {"Material", {shownClassOf(*subTarget)}};
            add(*subTarget);
        }
        for (const graph::Field& data : (*target)["m_Datas"].items())
            add(data.target());
    }
    return settings;
}

std::set<std::string> targetsOf(const graph::Graph& graph) {
    std::set<std::string> targets;
    if (graph.outputNode() == nullptr)
        for (const graph::Object* target : graph.listed("m_ActiveTargets"))
            targets.insert(shownClassOf(*target));
    return targets;
}

std::string entryGuidOf(const graph::Object& entry) {
    return entry["m_Guid.m_GuidSerialized"].text();
}

/// Empty in early graphs.
std::string entryReferenceOf(const graph::Object& entry) {
    const std::string chosen = entry["m_OverrideReferenceName"].text();
    return chosen.empty() ? entry["m_DefaultReferenceName"].text() : chosen;
}

std::string entryNameOf(const graph::Object& entry) {
    return entry["m_Name"].text();
}

/// For each entry of `after` that has one, the entry of `before`. One that was made anew has only its names.
std::map<const graph::Object*, const graph::Object*> pairEntries(const std::vector<const graph::Object*>& before,
                                                                 const std::vector<const graph::Object*>& after) {
    std::map<const graph::Object*, const graph::Object*> pairs;
    std::set<const graph::Object*> taken;
    for (const auto keyOf : {entryGuidOf, entryReferenceOf, entryNameOf}) {
        std::map<std::string, const graph::Object*> single;
        for (const graph::Object* entry : before)
            if (!taken.contains(entry) && !keyOf(*entry).empty())
                single.emplace(keyOf(*entry), entry);
        for (const graph::Object* entry : after)
            if (const auto old = single.find(keyOf(*entry)); old != single.end() && !pairs.contains(entry))
                taken.insert(pairs[entry] = single.extract(old).mapped());
    }
    return pairs;
}

SettingMap settingsOfEntry(const graph::Object& entry, const GraphVersion& version) {
    SettingMap settings = settingsOfObject(entry, version.project);
    settings["_type"] = {"type", {shownClassOf(entry)}};
    // No material sets a sub graph's properties.
    if (version.graph.outputNode() != nullptr && entry.type.ends_with("Property"))
        settings.erase("m_GeneratePropertyBlock");
    else if (const std::string reference = entryReferenceOf(entry); !reference.empty())
        settings["_reference"] = {"Reference", {quote(reference)}};
    return settings;
}

/// Also gives the entries their keys.
void compareEntries(const std::string& noun, const char* list, GraphVersion& before, GraphVersion& after,
                    Sentences& sentences) {
    const std::vector<const graph::Object*> oldEntries = before.graph.listed(list), entries = after.graph.listed(list);
    const auto pairs = pairEntries(oldEntries, entries);
    std::vector<std::string> added, removed;
    Sentences edits;
    for (const graph::Object* entry : entries) {
        const std::string name = quote(entryNameOf(*entry)), key = fmt::format("new {}", after.keys.size());
        after.keys[entry] = key;
        const auto pair = pairs.find(entry);
        if (pair == pairs.end()) {
            added.push_back(name);
            continue;
        }
        const graph::Object& old = *pair->second;
        before.keys[&old] = key;
        if (quote(entryNameOf(old)) != name)
            edits.push_back(fmt::format("{} {} renamed to {}", noun, quote(entryNameOf(old)), name));
        compareSettings(settingsOfEntry(old, before), settingsOfEntry(*entry, after), name + " ", edits);
    }
    for (const graph::Object* entry : oldEntries)
        if (before.keys.emplace(entry, fmt::format("old {}", before.keys.size())).second)
            removed.push_back(quote(entryNameOf(*entry)));
    addList(noun, added, "added", sentences);
    addList(noun, removed, "removed", sentences);
    sentences.append_range(edits);
}

} // namespace

Sentences graphChanges(const FileVersion& before, const FileVersion& after) {
    constexpr std::size_t kMostEntrySentences = 8;
    GraphVersion old(before), now(after);
    Sentences sentences, blackboard;
    compareNames("Target", targetsOf(old.graph), targetsOf(now.graph), "added", "removed", sentences);
    compareSettings(settingsOfGraph(old), settingsOfGraph(now), "", sentences);
    compareEntries("Property", "m_Properties", old, now, blackboard);
    compareEntries("Keyword", "m_Keywords", old, now, blackboard);
    compareEntries("Dropdown", "m_Dropdowns", old, now, blackboard);
    shorten(blackboard, kMostEntrySentences, "on the blackboard");
    sentences.append_range(compareOutlines(outlineGraph(old.graph, old.keys, old.project),
                                           outlineGraph(now.graph, now.keys, now.project)));
    sentences.append_range(blackboard);
    return sentences;
}

} // namespace shadery::workspace::changes
