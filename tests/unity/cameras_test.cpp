// The cameras of a Unity scene: lenses, stacks, viewports and render textures.
#include "image/color.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::HasSubstr;

constexpr const char* kFlatCamera = "orthographic: 1; orthographic size: 0.5; m_ClearFlags: 2; ";
constexpr glm::vec3 kAllRed{1, 0, 0}, kAllGreen{0, 1, 0}, kAllBlue{0, 0, 1}, kAllBlack{0};

/// A scene that starts empty. Fields are given with semicolons between them.
class UnityCameras : public UnityProject {
protected:
    UnityCameras() {
        start("Assets/Cameras.unity");
        addMaterial("71", "{r: 1, g: 0, b: 0, a: 1}");
        addMaterial("72", "{r: 0, g: 1, b: 0, a: 1}");
        addMaterial("73", "{r: 1, g: 1, b: 1, a: 1}", "{fileID: 8400000, guid: " + guid("e8") + "}");
    }

    /// The file that objects are added to from here on.
    void start(std::string name) {
        file_ = std::move(name);
        addAsset(file_, file_.ends_with(".prefab") ? "e7" : "e6", "%YAML 1.1\n");
    }

    void add(int id, std::string_view className, std::string_view fields) const {
        std::string text = fmt::format("--- !u!0 &{}\n{}:\n  ", id, className);
        for (const char c : fields)
            text += c == ';' ? "\n " : std::string(1, c);
        append(file_, text + "\n");
    }

    void addOwner(int id, std::string_view fields, const glm::vec3& at) const {
        add(id, "GameObject", fields);
        add(id + 1, "Transform",
            fmt::format("m_GameObject: {{fileID: {}}}; m_LocalPosition: {{x: {}, y: {}, z: {}}}", id, at.x, at.y,
                        at.z));
    }

    /// Its Camera has the ID `id + 2`. It sees one layer, from (0, 0, -5).
    void addCamera(int id, std::string_view name, int layer, const std::string& fields, std::string_view data = "") {
        addOwner(id, fmt::format("m_Name: {}; m_TagString: {}", name, name == "Main" ? "MainCamera" : "Untagged"),
                 {0, 0, -5});
        add(id + 2, "Camera",
            fmt::format("m_GameObject: {{fileID: {}}}; m_CullingMask: {{m_Bits: {}}}; {}", id, 1 << layer, fields));
        add(id + 3, "MonoBehaviour",
            fmt::format("m_GameObject: {{fileID: {}}}; m_Script: {{guid: a79441f348de89743a2939f4d699eac1}}; {}", id,
                        data));
    }

    void addQuad(int id, int layer, std::string_view material, const glm::vec3& at = {}) const {
        addOwner(id, fmt::format("m_Name: Quad; m_Layer: {}", layer), at);
        add(id + 2, "MeshFilter",
            fmt::format("m_GameObject: {{fileID: {}}}; m_Mesh: {{fileID: 10210, guid: {}}}", id,
                        "0000000000000000e000000000000000"));
        add(id + 3, "MeshRenderer",
            fmt::format("m_GameObject: {{fileID: {}}}; m_Materials: [{{fileID: 2100000, guid: {}}}]", id,
                        guid(material)));
    }

    void addMaterial(std::string_view id, std::string_view color, std::string_view texture = "{fileID: 0}",
                     float gain = 1) const {
        addAsset(fmt::format("Assets/{}.mat", id), id,
                 fmt::format("%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {{fileID: 4800000, guid: {}}}\n"
                             "  m_SavedProperties:\n    m_Colors:\n    - _Color: {}\n    m_Floats:\n    - _Gain: {}\n"
                             "    m_TexEnvs:\n    - _MainTex:\n        m_Texture: {}\n",
                             guid("a1"), color, gain, texture));
    }

    /// The one that the material 73 reads.
    void addRenderTexture(int format, int side, int filter = 0, std::string_view more = "") const {
        addAsset("Assets/Mirror.renderTexture", "e8",
                 fmt::format("%YAML 1.1\n--- !u!84 &8400000\nRenderTexture:\n  serializedVersion: 5\n  m_Width: {0}\n"
                             "  m_Height: {0}\n  m_ColorFormat: {1}\n  m_TextureSettings:\n    m_FilterMode: {2}\n"
                             "    m_WrapU: 1\n    m_WrapV: 1\n  {3}\n",
                             side, format, filter, more));
    }

    /// It comes late by its depth, and sees layer 1.
    void addTextureCamera() {
        addCamera(90, "Mirror", 1,
                  fmt::format("{}m_Depth: 9; near clip plane: 1; far clip plane: 9; m_TargetTexture: {{fileID: "
                              "8400000, guid: {}}}",
                              kFlatCamera, guid("e8")));
    }

    loaders::SceneFile load(const loaders::Overrides& overrides = {}) const {
        return loaders::loadUnityScene(path("Assets/Cameras.unity"), sharedCompiler(), overrides);
    }

    /// The top row of a picture that is as high as it is wide.
    std::vector<glm::vec3> topRow(std::uint32_t width = 2, const loaders::Overrides& overrides = {}) const {
        const gpu::Picture picture = render(load(overrides).base, {width, width});
        return {picture.pixels.begin(), picture.pixels.begin() + width};
    }

private:
    std::string file_;
};

TEST_F(UnityCameras, ALensFitsItsSensorToThePicture) {
    struct Fit {
        int mode;
        frame::Size size;
        /// The millimetres of the sensor's plane that the picture spans.
        glm::vec2 span;
    };
    for (const Fit& fit :
         {Fit{0, {2, 1}, {36, 24}}, Fit{1, {2, 1}, {48, 24}}, Fit{2, {2, 1}, {36, 18}}, Fit{3, {2, 1}, {36, 18}},
          Fit{3, {1, 1}, {24, 24}}, Fit{4, {2, 1}, {48, 24}}, Fit{4, {1, 1}, {36, 36}}}) {
        start("Assets/Cameras.unity");
        addCamera(10, "Main", 0,
                  fmt::format("m_projectionMatrixMode: 2; m_GateFitMode: {}; m_SensorSize: {{x: 36, y: 24}}; "
                              "m_FocalLength: 50; m_LensShift: {{x: 0.5, y: -0.25}}",
                              fit.mode));
        scene::Scene scene = load().base;
        scene.pipeline.colorBits = 32;
        // At 5 metres, a millimetre of the sensor is a tenth of a metre.
        addObject(scene, materialOf(colorPass("float4(i.world, 1)")), transform({}, {}, glm::vec3(20)));
        const frame::Size size{2 * fit.size.width, 2 * fit.size.height};
        const glm::vec2 topLeft = fit.span * glm::vec2(0.5F / size.width - 0.5F, 0.5F - 0.5F / size.height);
        EXPECT_TRUE(isNear(render(scene, size).at(0, 0), glm::vec4((glm::vec2(18, -6) + topLeft) / 10.F, 0, 1), 0.01F))
            << fit.mode;
    }
}

TEST_F(UnityCameras, TheFormatFollowsTheAssetThePlayerAndTheCamera) {
    addCamera(10, "Main", 0, kFlatCamera);
    addCamera(20, "Dull", 0, "m_Enabled: 0; m_HDR: 0");
    const auto format = [&](const char* camera = "") {
        const frame::Frame frame = frameOf(load({.camera = camera}).base);
        return frame.textures[frame.mainCamera().color].format;
    };
    replace("Assets/Settings/High.asset", "Precision: 1", "Precision: 0");
    EXPECT_EQ(format(), frame::Format::Rg11B10Float);
    EXPECT_EQ(format("Dull"), frame::Format::Rgba8Srgb);
    append("ProjectSettings/ProjectSettings.asset", "  preserveFramebufferAlpha: 1\n");
    EXPECT_EQ(format(), frame::Format::Rgba16Float);
    replace("ProjectSettings/ProjectSettings.asset", "Alpha: 1", "Alpha: 0");
    replace("Assets/Settings/High.asset", "Precision: 0", "Precision: 1");
    EXPECT_EQ(format(), frame::Format::Rgba16Float);
    append("Assets/Settings/High.asset", "  m_SupportsHDR: 0\n");
    replace("ProjectSettings/ProjectSettings.asset", "Space: 1", "Space: 0");
    EXPECT_EQ(format(), frame::Format::Rgba8);
}

TEST_F(UnityCameras, AnOverlayDrawsOverItsBaseAndMayKeepItsDepth) {
    addCamera(10, "Main", 0, fmt::format("{}m_BackGroundColor: {{b: 1}}", kFlatCamera), "m_Cameras: [{fileID: 22}]");
    addCamera(20, "Weapon", 1, fmt::format("{}m_BackGroundColor: {{r: 1, g: 1}}", kFlatCamera),
              "m_CameraType: 1; m_ClearDepth: 1");
    // Of four columns, the red one covers the first two, and the green one behind it the last three.
    addQuad(30, 0, "71", {-0.5F, 0, 0});
    addQuad(40, 1, "72", {0.25F, 0, 1});
    EXPECT_EQ(topRow(4), (std::vector{kAllRed, kAllGreen, kAllGreen, kAllGreen}));
    EXPECT_EQ(linesOf(frameOf(load().base).notes), "");
    replace("Assets/Cameras.unity", "m_ClearDepth: 1", "m_ClearDepth: 0");
    EXPECT_EQ(topRow(4, {.camera = "Main"}), (std::vector{kAllRed, kAllRed, kAllGreen, kAllGreen}));
    replace("Assets/Cameras.unity", "m_Cameras: [{fileID: 22}]", "m_Cameras: [{fileID: 0}, {fileID: 12}]");
    EXPECT_EQ(topRow(4), (std::vector{kAllRed, kAllRed, kAllBlue, kAllBlue}));
    EXPECT_THAT(linesOf(load().notes), HasSubstr("skips camera 'Main'"));
}

TEST_F(UnityCameras, AStackInAPrefabHoldsTheCamerasOfItsOwnInstance) {
    for (const int id : {1000, 2000})
        add(id, "PrefabInstance", fmt::format("m_SourcePrefab: {{fileID: 100100000, guid: {}}}", guid("e7")));
    start("Assets/Rig.prefab");
    addCamera(10, "Half", 0, "m_NormalizedViewPortRect: {width: 0.5}", "m_Cameras: [{fileID: 22}]");
    addCamera(20, "Weapon", 1, "", "m_CameraType: 1");
    append("Assets/Cameras.unity", "  m_Modification:\n    m_Modifications:\n    - target: {fileID: 12}\n"
                                   "      propertyPath: m_NormalizedViewPortRect.x\n      value: 0.5\n");
    const scene::Scene scene = load().base;
    ASSERT_EQ(scene.baseCameras.size(), 2U);
    for (const std::size_t base : scene.baseCameras)
        EXPECT_EQ(scene.cameras[base].stack, std::vector{base + 1});
}

TEST_F(UnityCameras, BaseCamerasDrawByDepthAndOnlyThoseThatShowCount) {
    addCamera(10, "Map", 1, fmt::format("{}m_Depth: 2; m_NormalizedViewPortRect: {{x: 0.5, y: 0.5}}", kFlatCamera));
    addCamera(20, "Main", 0, fmt::format("{}m_Depth: 1", kFlatCamera));
    addCamera(30, "Covered", 2, kFlatCamera);
    addCamera(40, "Projector", 2, fmt::format("{}m_Depth: 3; m_TargetDisplay: 1", kFlatCamera));
    addQuad(50, 0, "71");
    addQuad(60, 1, "72");
    for (const auto& [id, layer] : {std::pair(70, 1), std::pair(80, 2)}) {
        addOwner(id, fmt::format("m_Name: Sprite{0}; m_Layer: {0}", layer), {});
        add(id + 2, "SpriteShapeRenderer", fmt::format("m_GameObject: {{fileID: {}}}", id));
    }
    EXPECT_EQ(topRow(), (std::vector{kAllRed, kAllGreen}));
    const frame::Frame frame = frameOf(load().base);
    EXPECT_EQ(frame.cameras.size(), 2U);
    EXPECT_EQ(frame.mainCamera().name, "Main");
    EXPECT_TRUE(hasNote(frame.notes, "the picture leaves out 1 sprite shape (Sprite1)"));
    EXPECT_EQ(topRow(2, {.camera = "Map"}), (std::vector{kAllGreen, kAllGreen}));
}

TEST_F(UnityCameras, AnUninitializedBackgroundIsYellowOrWhatTheLastCameraLeft) {
    addCamera(10, "Main", 0, kFlatCamera);
    addCamera(20, "Later", 1, "orthographic: 1; orthographic size: 0.5; m_Depth: 1; m_ClearFlags: 4");
    addQuad(30, 0, "71");
    addQuad(40, 1, "72", {0.5F, 0, 1});
    for (const auto& [version, left] :
         {std::pair("2022.3.10f1", kAllRed),
          std::pair("6000.0.31f1", image::srgbToLinear(glm::vec3(255, 235, 4) / 255.F))}) {
        compiler::Compiler compiler(nativeHost(), {.unityVersion = version});
        const scene::Scene scene = loaders::loadUnityScene(path("Assets/Cameras.unity"), compiler).base;
        const gpu::Picture picture = sharedDevice().execute(pipeline::buildFrame(scene, {2, 2}, compiler)).picture;
        EXPECT_TRUE(isNear(glm::vec3(picture.at(0, 0)), left, 0.01F)) << version;
        EXPECT_EQ(glm::vec3(picture.at(1, 0)), kAllGreen);
    }
}

TEST_F(UnityCameras, EachHasItsOwnSkybox) {
    addCamera(10, "Main", 0, "m_NormalizedViewPortRect: {width: 0.5}");
    addCamera(20, "Other", 0, "m_NormalizedViewPortRect: {x: 0.5}");
    add(5, "RenderSettings", fmt::format("m_SkyboxMaterial: {{fileID: 2100000, guid: {}}}", guid("71")));
    add(25, "Skybox",
        fmt::format("m_GameObject: {{fileID: 20}}; m_CustomSkybox: {{fileID: 2100000, guid: {}}}", guid("72")));
    replace("Assets/Flat.shader", "HLSLPROGRAM", "Cull Off HLSLPROGRAM");
    EXPECT_EQ(topRow(), (std::vector{kAllRed, kAllGreen}));
}

TEST_F(UnityCameras, AMaterialReadsWhatATextureCameraDrew) {
    addCamera(10, "Main", 0, kFlatCamera);
    addTextureCamera();
    addQuad(20, 0, "73");
    // The top right texel of four.
    addMaterial("72", "{r: 1, g: 1, b: 0, a: 1}", "{fileID: 0}", 4);
    addQuad(30, 1, "72", {0.5F, 0.5F, 0});
    constexpr int kBytes = 8, kRedHalf = 45, kHalves = 48, kOnlyDepth = 0;
    addRenderTexture(kHalves, 2);
    EXPECT_EQ(topRow(4), (std::vector{kAllBlack, kAllBlack, glm::vec3(4, 4, 0), glm::vec3(4, 4, 0)}));
    EXPECT_EQ(frameOf(load().base).mainCamera().name, "Main");
    addRenderTexture(kHalves, 2, 1);
    EXPECT_EQ(topRow(4, {.camera = "Main"})[1], glm::vec3(1, 1, 0));
    addRenderTexture(kBytes, 2);
    EXPECT_EQ(topRow()[1], glm::vec3(1, 1, 0));
    addRenderTexture(kRedHalf, 2);
    EXPECT_EQ(topRow()[1], glm::vec3(4, 0, 0));
    addRenderTexture(kOnlyDepth, 2);
    EXPECT_NEAR(topRow()[1].r, 0.5F, 0.01F);
    // One pixel reads the smallest mip.
    addRenderTexture(kHalves, 4, 0, "m_MipMap: 1");
    EXPECT_EQ(topRow(1)[0], glm::vec3(1, 1, 0));
}

TEST_F(UnityCameras, ARenderTextureIsBlackUntilACameraDrawsIntoIt) {
    addCamera(10, "Main", 0, kFlatCamera);
    addRenderTexture(8, 2);
    addQuad(20, 0, "73");
    EXPECT_EQ(topRow(), (std::vector{kAllBlack, kAllBlack}));
    EXPECT_TRUE(hasNote(frameOf(load().base).notes, "'Mirror' is read before any camera"));
    const auto omitted = [&] {
        const frame::Frame frame = frameOf(load().base);
        std::string text;
        for (const scene::Omission& each : frame.omissions.list())
            text += fmt::format("{} {} {}", each.count, each.kind, *each.names.begin());
        return text;
    };
    EXPECT_EQ(omitted(), "1 script Mirror");
    EXPECT_THAT(refusalOf([&] { loadScene("globals: {_Trail: Mirror.renderTexture}"); }),
                HasSubstr("only a Unity material can read a render texture"));
    addTextureCamera();
    EXPECT_EQ(linesOf(frameOf(load().base).notes) + omitted(), "");
    // A camera that sees its own texture.
    addQuad(30, 1, "73");
    EXPECT_EQ(omitted(), "1 render-texture Mirror");
    EXPECT_TRUE(hasNote(frameOf(load().base).notes, "'Mirror' is read before any camera"));
}

TEST_F(UnityCameras, ATextureCameraDrawsOnlyIfItsTextureIsRead) {
    addCamera(10, "Main", 0, kFlatCamera);
    addTextureCamera();
    addRenderTexture(8, 2);
    addQuad(20, 2, "73");
    EXPECT_EQ(frameOf(load().base).cameras.size(), 1U);
}

TEST_F(UnityCameras, ABadRenderTextureIsNamedAtItsLine) {
    addCamera(10, "Main", 0, kFlatCamera);
    addTextureCamera();
    addRenderTexture(8, 0);
    EXPECT_THAT(linesOf(load().notes), testing::AllOf(HasSubstr("Mirror.renderTexture:5"), HasSubstr("left out")));
    addRenderTexture(8, 99999);
    EXPECT_THAT(refusalOf([&] { load(); }), HasSubstr("over the limit of 16384"));
}

TEST_F(UnityCameras, TooManyAreRefused) {
    for (int index = 1; index <= 65; ++index)
        addCamera(10 * index, "Tile", 0,
                  fmt::format("m_NormalizedViewPortRect: {{x: {}, width: 0.01}}", index / 100.0));
    EXPECT_THAT(refusalOf([&] { load(); }), HasSubstr("limit of 64"));
}

} // namespace
} // namespace shadery::test
