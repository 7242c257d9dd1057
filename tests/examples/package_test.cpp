// examples/ as a Unity package, and its scripts.
#include "examples/example_scene.h"
#include "platform/files.h"
#include "support/run_program.h"

#include <nlohmann/json.hpp>

#include <set>

namespace shadery::test {
namespace {

std::vector<Path> packageEntries(std::string_view ending = "") {
    std::vector<Path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("examples"))
        if (entry.path().string().ends_with(ending))
            paths.push_back(entry.path());
    return paths;
}

TEST(Package, EveryFileAndFolderHasAMetaFile) {
    for (const Path& entry : packageEntries()) {
        if (entry.extension() == ".meta")
            EXPECT_TRUE(exists(Path(entry).replace_extension())) << entry << " describes nothing";
        else
            EXPECT_TRUE(exists(Path(entry) += ".meta")) << entry << " has no .meta file: run examples/add-meta-files";
    }
}

TEST(Package, GuidsAreWellFormedAndDistinct) {
    const std::string start = "fileFormatVersion: 2\nguid: ";
    std::set<std::string> guids;
    for (const Path& meta : packageEntries(".meta")) {
        const std::string text = bytesIn(meta);
        ASSERT_TRUE(text.starts_with(start)) << meta;
        EXPECT_EQ(text.find_first_not_of("0123456789abcdef", start.size()), start.size() + 32) << meta;
        EXPECT_TRUE(guids.insert(text.substr(start.size(), 32)).second) << meta;
    }
    EXPECT_FALSE(guids.empty());
}

TEST(Package, TheManifestNamesItAndAsksForUrp) {
    const auto manifest = nlohmann::json::parse(bytesIn(examplePath("package.json")));
    EXPECT_EQ(manifest.at("name"), "com.shadery.effects");
    EXPECT_TRUE(manifest.at("dependencies").contains("com.unity.render-pipelines.universal"));
}

TEST(Package, EverySceneHasATitleAndBuildsAFrameWithoutWarnings) {
    for (const Path& path : packageEntries(".scene.yaml")) {
        EXPECT_TRUE(bytesIn(path).starts_with("# ")) << path;
        const loaders::SceneFile file = loaders::loadSceneFile(path, sharedCompiler());
        const frame::Frame frame = frameOf(loaders::evaluate(file, 0, {64, 36}), {64, 36});
        for (const Diagnostics& notes : {file.notes, frame.notes})
            for (const Diagnostic& note : notes)
                EXPECT_EQ(note.severity, Severity::Note) << path << ": " << note.message;
    }
}

/// The names and offsets in a pass's UnityPerMaterial, if it reads any. No property may lie in another buffer.
std::string materialLayoutOf(const frame::Shading& shading, const std::string& source) {
    std::string layout;
    for (const ir::Resource& resource : shading.program->resources)
        for (const ir::Member& member : resource.members) {
            if (resource.name == "UnityPerMaterial")
                layout += fmt::format("{}@{} ", member.name, member.offset);
            else
                EXPECT_FALSE(source.contains(" " + member.name + " (\"")) << member.name << " is in " << resource.name;
        }
    return layout;
}

TEST(Package, OpaqueEffectsHaveFourPassesWithOneMaterialLayout) {
    for (const char* shader : {"Floor/Floor", "Floor/Grass", "Terrain/Terrain", "Terrain/SmoothMesh"}) {
        const std::string path = fmt::format("examples/{}.shader", shader);
        scene::Scene scene = sceneFromText(fmt::format(R"(
camera: {{position: [0, 2, -7]}}
lights: [{{rotation: [50, 30, 0], shadows: hard}}]
pipeline: {{depth_copy: prepass}}
materials: {{subject: {{shader: {}}}}}
objects: [{{mesh: plane, material: subject}}])",
                                                       path),
                                           {1, 1});
        std::set<const compiler::Pass*> passes;
        std::set<std::string> layouts;
        for (const bool normals : {false, true}) {
            scene.pipeline.normalsTexture = normals;
            const frame::Frame frame = frameOf(scene);
            for (const frame::Shading& shading : frame.shadings)
                if (shading.material->name == "subject") {
                    passes.insert(shading.pass);
                    layouts.insert(materialLayoutOf(shading, bytesIn(path)));
                }
        }
        layouts.erase("");
        EXPECT_EQ(passes.size(), 4U) << shader;
        EXPECT_EQ(layouts.size(), 1U) << shader;
    }
}

TEST(Package, LitEffectsDeclareTheForwardPlusKeywordOfTheirUnity) {
    for (const auto& [version, isRenamed] : {std::pair("2022.3", false), {"6000.0", false}, {"6000.3", true}}) {
        compiler::Compiler compiler(nativeHost(), {.unityVersion = version});
        for (const char* name : {"Floor/Floor.shader", "Outline/Toon.shader", "Decals/Decal.shader"}) {
            const compiler::ShaderPointer shader = compiler.load(examplePath(name));
            EXPECT_EQ(shader->declaresKeyword("_CLUSTER_LIGHT_LOOP"), isRenamed) << name << " in " << version;
            EXPECT_NE(shader->declaresKeyword("_FORWARD_PLUS"), isRenamed) << name << " in " << version;
        }
    }
}

/// render-all, in a package with scenes of the test's own.
class Gallery : public testing::Test {
protected:
    Gallery() {
        // As Windows saves it, and longer than a pipe holds.
        folder.write("examples/New effect/plain.scene.yaml",
                     "\xEF\xBB\xBF# <b> & \"c\"\r\n# Caption\r\nsize: [4, 4]\r\n# Other" + std::string(200000, '.'));
        for (const char* name : {"render-all", "gallery.html"})
            std::filesystem::copy_file(examplePath(name), folder.path() / "examples" / name);
    }

    /// The script stands before the program, which so becomes its first argument.
    ProgramRun renderAll() const { return runShadery(folder, "'my out'", "examples/render-all"); }

    TemporaryFolder folder;
};

TEST_F(Gallery, ShowsEachSceneWithItsCommentAsText) {
    const ProgramRun run = renderAll();
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_TRUE(exists(folder.path() / "my out/plain.png"));
    const std::string page = bytesIn(folder.path() / "my out/index.html");
    EXPECT_TRUE(page.contains("<img src=\"plain.png\"")) << page;
    EXPECT_TRUE(page.contains("<h3>&lt;b&gt; &amp; &quot;c&quot;</h3><p>Caption</p>")) << page;
}

TEST_F(Gallery, ASceneThatFailsLeavesNoPage) {
    folder.write("examples/Floor/floor.scene.yaml", "colour: red\n");
    const ProgramRun run = renderAll();
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(run.errors.contains("floor.scene.yaml")) << run.errors;
    EXPECT_TRUE(is_empty(folder.path() / "my out"));
}

} // namespace
} // namespace shadery::test
