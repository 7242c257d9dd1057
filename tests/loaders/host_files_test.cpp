// Whatever a scene names comes from the host's files, also what a library decodes.
#include "image/texels.h"
#include "loaders/scene_fixture.h"
#include "loaders/text/font.h"
#include "source/overlay.h"
#include "support/image_bytes.h"
#include "support/run_program.h"

#include <algorithm>

namespace shadery::test {
namespace {

class HostFiles : public SceneFiles {
protected:
    /// The disk gets something else under that name.
    void lay(const Path& name, const std::string& bytes, const std::string& onDisk = "damaged") {
        texts[folder.write(name, onDisk)] = std::make_shared<const std::string>(bytes);
    }

    /// The host is gone by the time that an image is decoded.
    loaders::SceneFile loadLaid(const Path& name) const {
        Host host = nativeHost();
        host.files = std::make_shared<Overlay>(host.files, texts);
        compiler::Compiler laid(host);
        return loaders::loadInput({folder.path() / name}, laid);
    }

    static glm::vec4 mainTexelOf(const loaders::SceneFile& file) {
        const image::Texture main = texture(file.base.renderers.back().materials.at(0)->values, "_MainTex");
        return image::readTexel(*main.image.decode().image, {0, 0, 0});
    }

    Overlay::Texts texts;
};

TEST_F(HostFiles, GiveImagesOfEveryFormat) {
    std::map<std::string, std::string> images = {{"a.psd", PsdFile{.channels = {255, 0, 255}}.bytes()},
                                                 {"a.dds", DdsFile{{255, 0, 255, 255}}.bytes()}};
    for (const char* name : {"a.png", "a.tga", "a.tif", "a.bmp", "a.exr", "a.hdr"})
        images[name] = bytesIn(writeImage(folder.path() / name, {1, 1}, 3, {1, 0, 1}));
    // OpenImageIO reads this format only from a file, and only in grey.
    images["a.fits"] = bytesIn(writeImage(folder.path() / "a.fits", {1, 1}, 1, {1}));
    for (const auto& [name, bytes] : images) {
        lay(name, bytes);
        lay("a.scene.yaml",
            "materials: {m: {shader: Probe.shader, set: {_MainTex: " + name + "}}}\nobjects: [{material: m}]");
        EXPECT_TRUE(isNear(mainTexelOf(loadLaid("a.scene.yaml")), {1, name == "a.fits" ? 1 : 0, 1, 1})) << name;
    }
}

TEST_F(HostFiles, GiveAModelAndTheFilesBesideIt) {
    const float corners[] = {0, 0, 0, 2, 0, 0, 0, 3, 0};
    lay("a.bin", {reinterpret_cast<const char*>(corners), sizeof corners});
    lay("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "buffers": [{"uri": "a.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
    lay("a.obj", "v 0 0 0\nv 2 0 0\nv 0 5 0\nf 1 2 3\n");
    std::filesystem::remove(folder.path() / "a.obj");
    lay("a.scene.yaml", withProbe + "objects: [{mesh: a.gltf, material: probe}, {mesh: a.obj, material: probe}]");
    const loaders::SceneFile file = loadLaid("a.scene.yaml");
    EXPECT_EQ(file.base.renderers.at(0).mesh->bounds.max.y, 3);
    EXPECT_EQ(file.base.renderers.at(1).mesh->bounds.max.y, 5);
    EXPECT_TRUE(std::ranges::contains(file.files, folder.path() / "a.bin"));
}

TEST_F(HostFiles, GiveAFont) {
    lay("a.ttf", bytesIn(loaders::defaultFontFile()));
    lay("a.scene.yaml", withProbe + "objects: [{text: {string: ab, font: a.ttf}, material: probe}]");
    EXPECT_EQ(loadLaid("a.scene.yaml").base.renderers.at(0).mesh->positions.size(), 8U);
}

TEST_F(HostFiles, GiveAUnityMaterialsTextureAndItsSettings) {
    const auto meta = [](char digit) { return "fileFormatVersion: 2\nguid: " + std::string(32, digit) + "\n"; };
    folder.write("Probe.shader.meta", meta('1'));
    lay("a.png", bytesIn(writeImage(folder.path() / "a.png", {1, 1}, 3, {0.2, 0, 1})));
    lay("a.png.meta", meta('2') + "TextureImporter:\n  mipmaps:\n    sRGBTexture: 0\n",
        meta('2') + "TextureImporter:\n  mipmaps:\n    sRGBTexture: 1\n");
    folder.write("a.mat", fmt::format("%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: a\n"
                                      "  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n  m_SavedProperties:\n"
                                      "    m_TexEnvs:\n    - _MainTex:\n"
                                      "        m_Texture: {{fileID: 2800000, guid: {}, type: 3}}\n",
                                      std::string(32, '1'), std::string(32, '2')));
    lay("a.scene.yaml", "objects: [{material: a.mat}]");
    EXPECT_TRUE(isNear(mainTexelOf(loadLaid("a.scene.yaml")), {0.2, 0, 1, 1}));
}

} // namespace
} // namespace shadery::test
