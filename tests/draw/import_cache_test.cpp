// Imported textures and models are the same from the cache as without it.
#include "codecs/image_file.h"
#include "codecs/picture_file.h"
#include "geometry/deformers.h"
#include "image/cached_image.h"
#include "loaders/load_log.h"
#include "loaders/unity/model_record.h"
#include "platform/cache.h"
#include "platform/import_cache.h"
#include "support/run_program.h"

#include <gtest/gtest.h>

namespace shadery::test {
namespace {

class ImportCache : public testing::Test {
protected:
    ImportCache() { import_cache::open(cacheFolder); }
    ~ImportCache() override { import_cache::open({}); }

    /// A level of 1,000 bytes of `value`, and one of 4.
    image::Image imageOf(const std::string& key, std::uint8_t value) {
        return image::cachedImage(key, [&] {
            ++made;
            return image::Image{.name = key, .width = 250, .levels = {std::vector(1000, value), {1, 2, 3, 4}}};
        });
    }

    std::vector<Path> entries() const {
        return {std::filesystem::directory_iterator(cacheFolder / "shadery-imports"), {}};
    }

    /// An unlit material with a red texture.
    void writeProject() const {
        folder.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.31f1\n");
        writeTexture({1, 0, 0, 1});
        writeMeta("");
        folder.write("Assets/a.mat",
                     "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: a\n"
                     "  m_Shader: {fileID: 4800000, guid: 650dd9526735d5b46b79224bc6e94025, type: 3}\n"
                     "  m_SavedProperties:\n    m_TexEnvs:\n    - _BaseMap:\n"
                     "        m_Texture: {fileID: 2800000, guid: e71000000000c0000000000000000000, type: 3}\n");
    }

    void writeTexture(const glm::vec4& color, unsigned side = 4) const {
        codecs::writePictureFile({folder.path() / "made.png"}, {{side, side}, std::vector(side * side, color)});
        folder.write("Assets/a.png", bytesIn(folder.path() / "made.png"));
    }

    void writeMeta(const std::string& settings) const {
        folder.write("Assets/a.png.meta",
                     "guid: e71000000000c0000000000000000000\nTextureImporter: {" + settings + "}\n");
    }

    std::string rendered(const std::string& options = "") const {
        const ProgramRun run = runShadery(folder, "render Assets/a.mat --stage flat --size 4x4 -o out.png " + options,
                                          "SHADERY_CACHE=cache SHADERY_VALIDATE=1");
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.errors + bytesIn(folder.path() / "out.png");
    }

    TemporaryFolder folder;
    Path cacheFolder = folder.path() / "cache";
    int made = 0;
};

TEST_F(ImportCache, AnImageIsMadeOnceAndEditingItChangesNoOther) {
    image::Image first = imageOf("a", 7);
    const image::Image copy = first;
    first.levels[0][999] = 8;
    copy.levels[0].pageOut();
    const image::Image second = imageOf("a", 0);
    EXPECT_EQ(made, 1);
    EXPECT_EQ(std::tuple(second.name, second.width), std::tuple("a", 250U));
    EXPECT_EQ(second.levels, (std::vector<image::Level>{std::vector<std::uint8_t>(1000, 7), {1, 2, 3, 4}}));
    EXPECT_EQ(copy.levels, second.levels);
    EXPECT_EQ(first.levels[0][998] + first.levels[0][999], 15);
}

TEST_F(ImportCache, ADamagedOrShortEntryIsMadeAgain) {
    imageOf("a", 7);
    const Path entry = entries().at(0);
    const std::string whole = bytesIn(entry);
    std::vector<std::string> damaged = {"", whole.substr(0, 10), whole.substr(0, 500), whole + "x"};
    for (const std::size_t at : {std::size_t{0}, std::size_t{500}, whole.size() - 1})
        damaged.emplace_back(whole)[at] ^= 1;
    for (const std::string& bytes : damaged) {
        writeFile(entry, bytes);
        EXPECT_EQ(imageOf("a", 7).levels[0], std::vector<std::uint8_t>(1000, 7));
    }
    EXPECT_EQ(made, 8);
}

TEST_F(ImportCache, NothingIsKeptOfAFileThatChangedWhileItWasRead) {
    std::string contents = "before";
    image::cachedImage([&] { return contents; },
                       [&] {
                           contents = "after";
                           return image::Image{.levels = {{0, 0, 0, 0}}};
                       });
    EXPECT_EQ(import_cache::bytesIn(cacheFolder), 0U);
}

TEST_F(ImportCache, AFolderThatCannotBeWrittenChangesNoResult) {
    // Not even root can write below a file.
    import_cache::open(folder.write("file", "") / "cache");
    EXPECT_EQ(imageOf("a", 7).levels[0][0], 7);
    EXPECT_EQ(imageOf("a", 9).levels[0][0], 9);
}

TEST_F(ImportCache, WorkLargerThanTheLimitStillGainsAndDropsNoProgram) {
    cache::open(cacheFolder, 10'000);
    cache::store("program", "code");
    // There is room for about half of the 40, whether one run needs all or each has a run of its own.
    for (const bool runForEach : {false, true}) {
        for (int round = 0; round < 3; ++round) {
            made = 0;
            for (std::uint8_t index = 0; index < 40; ++index) {
                if (runForEach || index == 0)
                    import_cache::open(cacheFolder, 23'000);
                EXPECT_EQ(imageOf(std::to_string(index), index).levels[0][999], index);
                EXPECT_LE(import_cache::bytesIn(cacheFolder), 23'000U);
            }
        }
        EXPECT_LE(made, 25) << runForEach;
    }
    EXPECT_EQ(cache::find("program"), "code");
    cache::open({});
}

TEST_F(ImportCache, OldEntriesMakeRoom) {
    import_cache::open(cacheFolder, 1'500);
    imageOf("old", 1);
    last_write_time(entries().at(0), std::filesystem::file_time_type::clock::now() - std::chrono::days(1));
    imageOf("new", 2);
    imageOf("new", 2);
    EXPECT_EQ(made, 2);
    EXPECT_EQ(entries().size(), 1U);
}

TEST_F(ImportCache, ATextureFollowsItsFileAndSettingsWhateverTheDate) {
    writeProject();
    const Path texture = folder.path() / "Assets/a.png";
    const auto date = last_write_time(texture);
    const std::string red = rendered();
    EXPECT_GT(import_cache::bytesIn(cacheFolder), 0U);
    writeTexture({0, 0.2F, 0, 1});
    last_write_time(texture, date);
    const std::string green = rendered();
    EXPECT_NE(green, red);
    writeMeta("mipmaps: {sRGBTexture: 0}");
    const std::string linear = rendered();
    EXPECT_NE(linear, green);
    EXPECT_EQ(linear, rendered("--no-cache"));
    writeMeta("");
    writeTexture({1, 0, 0, 1});
    last_write_time(texture, date - std::chrono::days(400));
    EXPECT_EQ(rendered(), red);
}

TEST_F(ImportCache, ADamagedTextureWarnsEachTime) {
    writeProject();
    const std::string whole = bytesIn(folder.path() / "Assets/a.png");
    folder.write("Assets/a.png", whole.substr(0, whole.find("IDAT") + 8));
    const std::string first = rendered();
    EXPECT_TRUE(first.contains("cannot read the image"));
    EXPECT_EQ(rendered(), first);
}

TEST_F(ImportCache, ALargeTextureReachesTheDeviceAsASmallOneDoes) {
    writeProject();
    const std::string small = rendered();
    writeTexture({1, 0, 0, 1}, 1024);
    EXPECT_EQ(rendered(), small);
    EXPECT_EQ(rendered(), small);
}

TEST_F(ImportCache, AnEstimatedLightmapAndASkyFollowTheirScene) {
    std::filesystem::copy("tests/unity/project", folder.path(), std::filesystem::copy_options::recursive);
    const Path scene = "Assets/Examples/Baked.unity";
    const auto edit = [&](const Path& file, std::string_view from, std::string_view to) {
        std::string text = bytesIn(folder.path() / file);
        folder.write(file, text.replace(text.find(from), from.size(), to));
    };
    const auto expectChange = [&](const Path& input, const std::function<void()>& change) {
        const auto picture = [&](const char* options) {
            const std::string command = fmt::format("render {} --size 24x4 -o out.exr {}", input.string(), options);
            EXPECT_EQ(runShadery(folder, command, "SHADERY_CACHE=cache").status, 0);
            return bytesIn(folder.path() / "out.exr");
        };
        const std::string before = picture("");
        change();
        const std::string after = picture("");
        EXPECT_TRUE(after != before) << input;
        EXPECT_TRUE(after == picture("--no-cache")) << input;
    };
    expectChange(scene, [&] { edit(scene, "m_Intensity: 0.25", "m_Intensity: 0.05"); });

    writeProject();
    folder.write("Assets/Sky.mat.meta", "guid: e72000000000c0000000000000000000\n");
    folder.write("Assets/Sky.mat",
                 "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n"
                 "  m_Shader: {fileID: 108, guid: 0000000000000000f000000000000000, type: 0}\n"
                 "  m_SavedProperties:\n    m_TexEnvs:\n    - _MainTex:\n"
                 "        m_Texture: {fileID: 2800000, guid: e71000000000c0000000000000000000, type: 3}\n"
                 "    m_Colors:\n    - _Tint: {r: 0.5, g: 0.5, b: 0.5, a: 1}\n");
    folder.write("Assets/Sky.unity",
                 "%YAML 1.1\n--- !u!104 &2\nRenderSettings:\n"
                 "  m_SkyboxMaterial: {fileID: 2100000, guid: e72000000000c0000000000000000000, type: 2}\n");
    expectChange("Assets/Sky.unity", [&] { writeTexture({1, 1, 1, 1}); });
    expectChange("Assets/Sky.unity", [&] { edit("Assets/Sky.mat", "g: 0.5", "g: 0.1"); });
}

TEST_F(ImportCache, AModelFollowsItsFileAndSettings) {
    const auto widthOf = [&](int centimetres, const std::string& scale) {
        const Path file = folder.write("a.fbx", fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
    FBXVersion: 7400
}}
Objects:  {{
    Geometry: 1, "Geometry::", "Mesh" {{
        Vertices: *9 {{
            a: 0,0,0,{},0,0,0,100,0
        }}
        PolygonVertexIndex: *3 {{
            a: 0,1,-3
        }}
    }}
    Model: 2, "Model::Sail", "Mesh" {{
        Version: 232
    }}
}}
Connections:  {{
    C: "OO",2,0
    C: "OO",1,2
}}
)",
                                                            centimetres));
        const project::Yaml settings{
            .children = {{.key = "meshes", .children = {{.key = "globalScale", .text = scale}}}}};
        return -loaders::unity::importModel(diskFiles(), file, settings).nodes.at(0).mesh->bounds.min.x;
    };
    for (int round = 0; round < 2; ++round) {
        EXPECT_NEAR(widthOf(200, "1"), 2, 1e-5);
        EXPECT_NEAR(widthOf(300, "1"), 3, 1e-5);
        EXPECT_NEAR(widthOf(300, "2"), 6, 1e-5);
        EXPECT_EQ(entries().size(), 3U);
    }
}

TEST_F(ImportCache, AnObjModelFollowsTheFileOfItsMaterials) {
    const Path file = folder.write("a.obj", "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Paint\nf 1 2 3\n");
    const Path paint = folder.path() / "paint.mtl";
    loaders::FileList read;
    const auto red = [&] {
        read = {};
        return loaders::unity::importModel(diskFiles(), file, {}, &read).materials.back().color.r;
    };
    red();
    EXPECT_TRUE(read.list().empty());
    const auto date = last_write_time(file);
    for (const float value : {0.25F, 0.25F, 0.75F, 0.75F}) {
        folder.write("paint.mtl", fmt::format("newmtl Paint\nKd {} 0 0\n", value));
        last_write_time(paint, date);
        EXPECT_EQ(red(), value);
        EXPECT_EQ(read.list(), std::vector{paint});
        EXPECT_EQ(entries().size(), 1U);
    }
}

TEST_F(ImportCache, AHeaderFollowsItsFileWhateverTheDate) {
    cache::open(cacheFolder);
    const Path file = folder.path() / "a.tga";
    // Of the same length: six grey texels, as 2x3 or as 3x2.
    for (const char width : {'\2', '\2', '\3', '\3', '\2'}) {
        std::string bytes(18 + 6, '\0');
        bytes[2] = 3;
        bytes[12] = width;
        bytes[14] = static_cast<char>(6 / width);
        bytes[16] = 8;
        writeFile(file, bytes);
        last_write_time(file, std::filesystem::file_time_type::clock::from_sys(std::chrono::sys_days()));
        const image::Image header = codecs::readImageHeader({file}).image;
        EXPECT_EQ(glm::ivec2(header.width, header.height), glm::ivec2(width, 6 / width));
        EXPECT_EQ(header.format, image::TexelFormat::Srgb8);
        EXPECT_EQ(codecs::readImageHeader({file}, false).image.format, image::TexelFormat::Linear8);
    }
    EXPECT_GT(cache::bytesIn(cacheFolder), 0U);
    cache::open({});
}

TEST_F(ImportCache, OnlyTheFirstRenderLoadsTheImageLibrary) {
    writeProject();
    for (const bool isFirst : {true, false}) {
        const ProgramRun run = runShadery(folder, "render Assets/a.mat --stage flat --size 4x4 --device cpu -o out.png",
                                          "SHADERY_CACHE=cache LD_DEBUG=files");
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.errors.contains("libOpenImageIO"), isFirst);
    }
}

TEST(ModelRecords, KeepRigsAndWhatIsShared) {
    const auto deformers = std::make_shared<const geometry::Deformers>(geometry::Deformers{
        .weights = {{{3, 0.5F}}}, .shapes = {{{.weight = 50, .offsets = {{.vertex = 2}}}}}, .boneNames = {"Knee"}});
    const auto mesh = std::make_shared<const geometry::Mesh>(
        geometry::Mesh{.positions = {{1, 2, 3}}, .uvSets = {{}, {{4, 5, 6, 7}}}, .deformers = deformers});
    const codecs::ImageFile image{"a.fbx/image0.png", std::make_shared<const std::string>("bytes")};
    loaders::unity::Model read;
    unpackModel(
        packModel(loaders::unity::Model{.nodes = {{.name = "Root"}, {.parent = 0, .mesh = mesh, .bones = {0}}},
                                        .materials = {{.embeddedTexture = image}, {}, {.embeddedTexture = image}}}),
        read);
    EXPECT_EQ(read.nodes.at(0).name, "Root");
    EXPECT_FALSE(read.nodes[0].mesh || read.nodes[0].parent);
    EXPECT_EQ(read.nodes.at(1).parent, 0U);
    EXPECT_EQ(read.nodes[1].mesh->uvSets.at(1).at(0), glm::vec4(4, 5, 6, 7));
    const geometry::Deformers& rig = *read.nodes[1].mesh->deformers;
    EXPECT_EQ(
        std::tuple(rig.weights.at(0).at(0).bone, rig.shapes.at(0).at(0).offsets.at(0).vertex, rig.boneNames.at(0)),
        std::tuple(3U, 2U, "Knee"));
    EXPECT_EQ(*read.materials.at(0).embeddedTexture.contents, "bytes");
    EXPECT_EQ(read.materials.at(1).embeddedTexture.contents, nullptr);
    EXPECT_EQ(read.materials.at(2).embeddedTexture.contents, read.materials[0].embeddedTexture.contents);
}

} // namespace
} // namespace shadery::test
