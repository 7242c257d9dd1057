// Every renderer of a scene is either drawn or listed.
#include "base/text.h"
#include "culled/scene_writer.h"
#include "project/folders.h"

#include <gmock/gmock.h>

#include <random>

namespace shadery::test {
namespace {

class EveryRenderer : public WrittenScene {
protected:
    /// From the file's lines, and from those of the prefabs that it holds.
    std::size_t renderersInFile(const Path& file) const {
        const std::set<std::string> classes = {
            "MeshRenderer:", "SkinnedMeshRenderer:", "SpriteRenderer:", "SpriteMask:",  "TilemapRenderer:",
            "Terrain:",      "LineRenderer:",        "TrailRenderer:",  "VFXRenderer:", "ParticleSystemRenderer:"};
        // Image, Raw Image, Text, TextMeshPro's text on a canvas, and Decal Projector.
        const std::set<std::string> scripts = {"fe87c0e1cc204ed48ad3b37840f39efc", "1344c3c82d62a2a41a3576d8abb8e3ea",
                                               "5f7201a12d95ffc409449d95f23cf332", "f4688fdb7df04437aeb418b961361dc5",
                                               "0777d029ed3dffa4692f417d4aba19ca"};
        std::size_t count = 0;
        bool isStripped = false;
        for (const std::string& line : split(bytesIn(file), '\n')) {
            if (line.starts_with("---"))
                isStripped = line.ends_with("stripped");
            const std::string link = line.contains("guid: ") ? line.substr(line.find("guid: ") + 6, 32) : "";
            if (line.contains("m_SourcePrefab:"))
                count += renderersInFile(project().findAsset(link));
            else if (!isStripped && (classes.contains(line) || (line.contains("m_Script:") && scripts.contains(link))))
                ++count;
        }
        return count;
    }

    /// Those that the chosen camera's passes for colour hold.
    static std::set<const scene::Renderer*> drawnIn(const Account& account) {
        std::set<const scene::Renderer*> drawn;
        for (const frame::Pass& pass : account.frame.passes)
            if (pass.camera == account.frame.chosenCamera && pass.role != frame::Role::Shadows &&
                pass.role != frame::Role::Prepass)
                for (const frame::Draw& draw : pass.draws())
                    for (const frame::RendererId id : account.frame.renderersOf(draw))
                        drawn.insert(&account.scene.renderers[std::to_underlying(id)]);
        return drawn;
    }
};

TEST_F(EveryRenderer, OfTheProjectsScenes) {
    const std::vector<Path> scenes = project::findFiles(project().files(), path("Assets"), {".unity"});
    ASSERT_GE(scenes.size(), 9U);
    for (const Path& file : scenes) {
        const Account account = accountOf(loaders::loadUnityScene(file, sharedCompiler()));
        std::set<scene::SourceId> drawn;
        for (const scene::Renderer* renderer : drawnIn(account))
            drawn.insert(renderer->source);
        EXPECT_EQ(drawn.size() + account.list.culled.size(), renderersInFile(file)) << file;
        EXPECT_EQ(drawn.size(), account.list.drawn) << file;
    }
}

TEST_F(EveryRenderer, OfTheExamples) {
    // Not all, since most spend long on making their textures.
    for (const char* name : {"Outline/outline", "Graphs/graphs", "Terrain/smoothing", "Decals/decals"}) {
        const Path file = std::filesystem::absolute(fmt::format("examples/{}.scene.yaml", name));
        const Account account = accountOf(loaders::loadSceneFile(file, sharedCompiler()));
        std::multiset<std::string> all, accounted;
        for (const scene::Renderer& renderer : account.scene.renderers)
            all.insert(renderer.name);
        for (const scene::Renderer* renderer : drawnIn(account))
            accounted.insert(renderer->name);
        for (const inspect::CulledRenderer& entry : account.list.culled)
            accounted.insert(entry.object);
        EXPECT_EQ(accounted, all) << file;
    }
}

/// What a random object was given, and what follows from that in Unity.
struct RandomObject {
    int id = 0;
    std::string path;
    bool isActive = true;
    /// Every reason that is true of it. It is drawn if there is none.
    std::set<std::string_view> reasons;
};

class RandomScenes : public EveryRenderer {
protected:
    RandomObject addRandomObject(const std::string& name, const RandomObject& parent) {
        const bool isOn = !oneIn(12);
        const int layer = oneIn(3) ? 8 + static_cast<int>(random() % 3) : 0;
        // Children stay where their roots are.
        const bool isAside = parent.id == 0 ? oneIn(6) : parent.reasons.contains("right");
        RandomObject object{.id = addObject(name, {parent.id, layer, isOn, {isAside && parent.id == 0 ? 20 : 0, 0, 0}}),
                            .path = parent.id == 0 ? name : parent.path + "/" + name,
                            .isActive = isOn && parent.isActive};
        const bool isEnabled = !oneIn(8), hasMesh = !oneIn(8), hasMaterial = !oneIn(8), castsOnly = oneIn(8);
        const std::string_view material =
            std::array{kSolid, kSolid, kGlass, kGlass, kPassless, kSwitchedOff}[random() % 6];
        const std::vector<std::string> fields = {fmt::format("m_Enabled: {:d}", isEnabled),
                                                 fmt::format("m_CastShadows: {}", castsOnly ? 3 : 1),
                                                 hasMaterial ? materials({material}) : materials({})};
        const bool isLine = oneIn(4);
        if (isLine)
            addLine(object.id, fields, hasMesh);
        else
            addMesh(object.id, fields, hasMesh ? kQuad : "{fileID: 0}");
        const std::pair<std::string_view, bool> truths[] = {{"inactive", !object.isActive},
                                                            {"disabled", !isEnabled},
                                                            {isLine ? "empty" : "no-mesh", !hasMesh},
                                                            {"no-material", !hasMaterial},
                                                            {"only-shadows", castsOnly},
                                                            {"layer", layer == 8},
                                                            {"renderer-mask", layer == (material == kGlass ? 10 : 9)},
                                                            {"right", isAside},
                                                            {"no-pass", material == kPassless},
                                                            {"pass-disabled", material == kSwitchedOff}};
        for (const auto& [reason, holds] : truths)
            if (holds)
                object.reasons.insert(reason);
        return object;
    }

    bool oneIn(unsigned count) { return random() % count == 0; }

    std::mt19937 random{20}; // NOLINT(bugprone-random-generator-seed): the same scenes each time

private:
    void addLine(int owner, std::vector<std::string> fields, bool hasPoints) {
        fields.emplace_back("m_UseWorldSpace: 0");
        fields.emplace_back("m_Parameters: {widthCurve: {m_Curve: [{time: 0, value: 1}]}}");
        fields.emplace_back(hasPoints ? "m_Positions: [{x: 0, y: 0, z: 0}, {x: 1, y: 0, z: 0}]" : "m_Positions: []");
        add(owner, "LineRenderer", fields);
    }
};

TEST_F(RandomScenes, ListEachRendererThatIsNotDrawnOnceWithATrueReason) {
    for (int round = 0; round < 20; ++round) {
        startScene();
        std::vector<RandomObject> objects;
        std::map<std::string, std::set<std::string_view>> hidden;
        std::set<std::string> shown, drawn;
        for (int index = 0; index < 60; ++index) {
            const std::string name = fmt::format("O{}", index);
            const RandomObject parent = index == 0 || oneIn(3) ? RandomObject() : objects[random() % objects.size()];
            const RandomObject& object = objects.emplace_back(addRandomObject(name, parent));
            if (object.reasons.empty())
                shown.insert(name);
            else
                hidden[object.path] = object.reasons;
        }
        const Account account = accountOfWritten();
        for (const scene::Renderer* renderer : drawnIn(account))
            drawn.insert(renderer->name);
        EXPECT_EQ(drawn, shown) << round;
        EXPECT_EQ(account.list.drawn, shown.size()) << round;
        for (const inspect::CulledRenderer& entry : account.list.culled) {
            EXPECT_THAT(hidden[entry.path], testing::Contains(entry.reason.name)) << round << " " << entry.path;
            hidden.erase(entry.path);
        }
        EXPECT_THAT(hidden, testing::IsEmpty()) << round;
    }
}

} // namespace
} // namespace shadery::test
