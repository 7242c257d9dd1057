// Each way of not being drawn has its path and its own reason.
#include "culled/scene_writer.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using CulledReasons = WrittenScene;

constexpr const char* kImageGuid = "fe87c0e1cc204ed48ad3b37840f39efc";
constexpr const char* kProjectorGuid = "0777d029ed3dffa4692f417d4aba19ca";

TEST_F(CulledReasons, OfMeshes) {
    const int level = addObject("Level", {});
    const auto below = [&](std::string_view name, Placing placing = {}) {
        placing.parent = level;
        return addObject(name, placing);
    };
    addMesh(below("Shown"));
    addMesh(below("Asleep", {.isActive = false}));
    addMesh(addObject("Barrel", {.parent = addObject("Shelf", {.parent = below("Cellar", {.isActive = false})})}));
    addMesh(below("Disabled"), {"m_Enabled: 0", materials({kSolid})});
    addMesh(below("Marker", {.layer = 8}));
    addMesh(below("Gun", {.layer = 9}));
    addMesh(below("Pane", {.layer = 10}), {materials({kGlass})});
    addMesh(below("Caster"), {"m_CastShadows: 3", materials({kSolid})});
    addMesh(below("West", {.position = {-7, 0, 0}}));
    addMesh(below("Horizon", {.position = {0, 0, 91}}));
    addMesh(below("Passless"), {materials({kPassless})});
    addMesh(below("Off"), {materials({kSwitchedOff})});
    addMesh(below("Bare"), {materials({})});
    addMesh(below("Hollow"), {materials({kSolid})}, "{fileID: 0}");
    addMesh(below("Lost"), {materials({kSolid})}, "{fileID: 4300000, guid: " + guid("77") + "}");
    add(below("Filterless"), "MeshRenderer", {materials({kSolid})});
    addMesh(addObject("Orphan", {.parent = 9000}));
    // The first group fills a tenth of the view's height, and the second a thousandth.
    for (const auto& [name, size] : {std::pair("Tree", 1.0), std::pair("Pebble", 0.01)}) {
        const int group = below(name);
        const int fine = addMesh(addObject("Fine", {.parent = group}));
        const int coarse = addMesh(addObject("Coarse", {.parent = group}));
        add(group, "LODGroup",
            {fmt::format("m_Size: {}", size),
             fmt::format("m_LODs: [{{screenRelativeHeight: 0.5, renderers: [{{renderer: {{fileID: {}}}}}]}}, "
                         "{{screenRelativeHeight: 0.05, renderers: [{{renderer: {{fileID: {}}}}}]}}]",
                         fine, coarse)});
    }

    const inspect::CulledList list = accountOfWritten().list;
    EXPECT_EQ(list.drawn, 2U);
    EXPECT_THAT(list.parts, IsEmpty());
    EXPECT_THAT(
        rowsOf(list.culled),
        ElementsAre(
            "Level/Asleep [mesh inactive] Its GameObject is not active.",
            "Level/Cellar/Shelf/Barrel [mesh inactive] Its ancestor 'Level/Cellar' is not active.",
            "Level/Disabled [mesh disabled] The component is disabled.",
            "Level/Marker [mesh layer] The camera's Culling Mask leaves out layer 'Minimap' (8).",
            "Level/Gun [mesh renderer-mask] The URP renderer's Opaque Layer Mask leaves out layer 'Weapons' (9).",
            "Level/Pane [mesh renderer-mask] The URP renderer's Transparent Layer Mask leaves out layer 10.",
            "Level/Caster [mesh only-shadows] It only casts shadows.",
            "Level/West [mesh left] Its bounds lie left of the view.",
            "Level/Horizon [mesh far] Its bounds lie beyond the far plane, at 100 m.",
            "Level/Passless [mesh no-pass] Shader 'Outline' has no pass that this camera draws: it has only Outline.",
            "Level/Off [mesh pass-disabled] Material 'Off' turns off its SRPDefaultUnlit pass.",
            "Level/Bare [mesh no-material] Its list of materials is empty.",
            "Level/Hollow [mesh no-mesh] It has no mesh.",
            "Level/Lost [mesh no-mesh] Its mesh is missing, or cannot be read.",
            "Level/Filterless [mesh no-mesh] Its GameObject has no Mesh Filter.",
            "Orphan [mesh no-parent] Its parent is missing, so its place is unknown.",
            "Level/Tree/Fine [mesh lod] Its LOD Group shows LOD 1, and it is in LOD 0.",
            "Level/Pebble/Fine [mesh lod] Its LOD Group is too small on the screen for any level.",
            "Level/Pebble/Coarse [mesh lod] Its LOD Group is too small on the screen for any level."));
}

TEST_F(CulledReasons, OfTheOtherKinds) {
    for (const char* className : {"SkinnedMeshRenderer", "SpriteRenderer", "TilemapRenderer", "Terrain", "LineRenderer",
                                  "TrailRenderer", "VFXRenderer"})
        add(addObject(className, {}), className);
    const int sparks = addObject("Sparks", {});
    add(sparks, "ParticleSystem", {"EmissionModule: {enabled: 0}"});
    add(sparks, "ParticleSystemRenderer", {"m_RenderMode: 0", materials({kGlass})});
    const int label = addObject("Label", {});
    add(label, "TextMesh", {"m_Text: ''"});
    add(label, "MeshRenderer", {materials({kGlass})});
    addScript(addObject("Stain", {}), kProjectorGuid, {"m_Material: {fileID: 2100000, guid: " + guid(kSolid) + "}"});

    EXPECT_THAT(rowsOf(accountOfWritten().list.culled),
                ElementsAre("SkinnedMeshRenderer [skinned-mesh no-mesh] It has no mesh.",
                            "SpriteRenderer [sprite no-sprite] It has no sprite.",
                            "TilemapRenderer [tilemap empty] Its tilemap has no tile with a sprite.",
                            "Terrain [terrain no-mesh] Its terrain data is missing, or cannot be read.",
                            "LineRenderer [line empty] It has fewer than two points.",
                            "TrailRenderer [trail empty] A trail has no points until the running game moves it.",
                            "VFXRenderer [other unsupported] Unity may draw it, but Shadery cannot.",
                            "Sparks [particles empty] It shows no particle at this time.",
                            "Label [text empty] Its text shows no glyph: it is blank or does not fit, or no font here "
                            "has its characters.",
                            "Stain [decal-projector no-feature] The URP renderer has no Decal feature."));
}

TEST_F(CulledReasons, OfDecalsUnderTheirFeature) {
    replace("Assets/Settings/Renderer.asset", "m_Active: 0",
            "m_Script: {fileID: 11500000, guid: a1614fc811f8f184697d9bee70ab9fe5}");
    const std::string decal = "m_Material: {fileID: 2100000, guid: 31d0dcc6f2dd4e4408d18036a2c93862}";
    addScript(addObject("Near", {}), kProjectorGuid, {decal});
    addScript(addObject("Faint", {}), kProjectorGuid, {decal, "m_DrawDistance: 4"});
    addScript(addObject("Wrong", {}), kProjectorGuid, {"m_Material: {fileID: 2100000, guid: " + guid(kSolid) + "}"});
    EXPECT_THAT(rowsOf(accountOfWritten().list.culled),
                ElementsAre("Faint [decal-projector distance] It lies beyond its draw distance of 4 m.",
                            "Wrong [decal-projector no-pass] Shader 'Tests/Flat' is not a decal shader, so a magenta "
                            "box shows in its place."));
}

TEST_F(CulledReasons, OfGraphics) {
    const auto addImage = [&](std::string_view name, int parent, const std::vector<std::string>& fields = {},
                              float x = 0) {
        const int owner = addObject(name, {.parent = parent, .position = {x, 0, 0}, .isRect = true});
        addScript(owner, kImageGuid, fields);
        return owner;
    };
    const auto addCanvas = [&](std::string_view name, int parent, const std::vector<std::string>& fields) {
        const int owner = addObject(name, {.parent = parent, .isRect = true});
        add(owner, "Canvas", fields);
        return owner;
    };
    const int hud = addCanvas("HUD", 0, {"m_RenderMode: 0"});
    const int shown = addImage("Shown", hud);
    addScript(shown, "3312d7739989d2b4e91e6319e9a96d76");
    addImage("Outside", shown, {}, 50);
    addImage("Disabled", hud, {"m_Enabled: 0"});
    add(addImage("Faded", hud), "CanvasGroup", {"m_Alpha: 0"});
    add(addImage("Clear", hud, {"m_Color: {r: 1, g: 1, b: 1, a: 0}"}), "CanvasRenderer", {"m_CullTransparentMesh: 1"});
    addImage("Item", addCanvas("Menu", hud, {"m_Enabled: 0"}));
    addImage("Logo", addCanvas("Pause", 0, {"m_RenderMode: 0", "m_Enabled: 0"}));
    addImage("Score", addCanvas("Second", 0, {"m_RenderMode: 0", "m_TargetDisplay: 1"}));
    addImage("Stray", 0);
    // Their rectangles are 2 pixels high.
    for (const auto& [name, words] : {std::pair("Title", "Go"), std::pair("Blank", "''")})
        addScript(addObject(name, {.parent = hud, .isRect = true}), "5f7201a12d95ffc409449d95f23cf332",
                  {fmt::format("m_Text: {}", words),
                   "m_FontData: {m_FontSize: 14, m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000}}"});

    const inspect::CulledList list = accountOfWritten().list;
    EXPECT_EQ(list.drawn, 1U);
    EXPECT_THAT(
        rowsOf(list.culled),
        ElementsAre(
            "HUD/Shown/Outside [graphic clipped] It lies outside a Rect Mask 2D.",
            "HUD/Disabled [graphic disabled] The component is disabled.",
            "HUD/Faded [graphic transparent] A Canvas Group gives it an alpha of 0.",
            "HUD/Clear [graphic transparent] Its alpha is 0, and Cull Transparent Mesh is on.",
            "HUD/Menu/Item [graphic canvas-disabled] The Canvas of 'HUD/Menu' is disabled.",
            "Pause/Logo [graphic canvas-disabled] The Canvas of 'Pause' is disabled.",
            "Second/Score [graphic other-camera] Its Canvas is for another camera or display.",
            "Stray [graphic no-canvas] It is not under a Canvas.",
            "HUD/Title [graphic clipped] Its rectangle is too small for any of it, at this size of the picture.",
            "HUD/Blank [graphic empty] It gives no triangles: its text is blank, no font here has its characters, or "
            "nothing is filled."));
}

TEST_F(CulledReasons, OfPartsOfWhatIsDrawn) {
    folder.write("Assets/Two.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\ng Two\nusemtl A\nf 1 2 3\nusemtl B\nf 2 4 3\n");
    folder.write("Assets/Two.obj.meta",
                 "guid: " + guid("d2") + "\nModelImporter:\n  fileIDToRecycleName:\n    4300000: Two\n");
    const std::string two = "{fileID: 4300000, guid: " + guid("d2") + "}";
    addMesh(addObject("Scope", {.layer = 9}), {materials({kSolid, kGlass})}, two);
    addMesh(addObject("Half", {}), {materials({kSolid})}, two);
    addMesh(addObject("Outlined", {}), {materials({kSolid, kPassless})});

    const inspect::CulledList list = accountOfWritten().list;
    EXPECT_EQ(list.drawn, 3U);
    EXPECT_THAT(rowsOf(list.parts),
                ElementsAre("Scope, sub-mesh 0 with 'Red' [mesh renderer-mask] The URP renderer's Opaque Layer Mask "
                            "leaves out layer 'Weapons' (9).",
                            "Half, sub-mesh 1 [mesh no-material] The list of materials ends before this sub-mesh.",
                            "Outlined, sub-mesh 0 with 'Passless' [mesh no-pass] Shader 'Outline' has no pass that "
                            "this camera draws: it has only Outline."));
}

TEST_F(CulledReasons, NameTheCameraThatDrawsItInstead) {
    add(addObject("Map", {.position = {0, 0, -10}}), "Camera",
        {"m_Depth: 1", "m_CullingMask: {m_Bits: 256}", "m_NormalizedViewPortRect: {width: 0.5, height: 0.5}"});
    addMesh(addObject("Marker", {.layer = 8}));
    addMesh(addObject("Shown", {}));
    const loaders::SceneFile file = loaders::loadUnityScene(folder.write(kScene, text), sharedCompiler());
    ASSERT_EQ(file.base.camera().name, "Eye");
    EXPECT_THAT(
        rowsOf(accountOf(file).list.culled),
        ElementsAre(
            "Marker [mesh layer] The camera's Culling Mask leaves out layer 'Minimap' (8). Camera 'Map' draws it."));
}

TEST_F(CulledReasons, OfAPrefabInASceneFile) {
    text = "%YAML 1.1\n";
    const int root = addObject("Crate", {});
    addMesh(root);
    addMesh(addObject("Lid", {.parent = root, .isActive = false}));
    folder.write("Assets/Crate.prefab", text);
    const inspect::CulledList list =
        accountOf(loadScene("camera: {position: [0, 0, -5]}\nobjects:\n  - {prefab: Crate.prefab}\n  - {prefab: "
                            "Crate.prefab, position: [0, 0, -9]}\n"))
            .list;
    EXPECT_EQ(list.drawn, 1U);
    EXPECT_THAT(rowsOf(list.culled), ElementsAre("Crate/Lid [mesh inactive] Its GameObject is not active.",
                                                 "Crate [mesh near] Its bounds lie behind the near plane.",
                                                 "Crate/Lid [mesh inactive] Its GameObject is not active."));
}

TEST_F(CulledReasons, ComeWithoutTheAssetsOfWhatIsOffAndInTextAndJson) {
    addAsset("Assets/Damaged.mat", "b8", "<<<<<<< ours\n");
    addMesh(addObject("Lamp", {.parent = addObject("Attic", {.isActive = false})}), {materials({"b8"})});
    addMesh(addObject("Shown", {}));
    folder.write(kScene, text);
    const ProgramRun run = runShadery(folder, "frame Assets/Written.unity --size 8x8 --strict");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_THAT(run.out, HasSubstr("Culled: 1 of 2 renderers\n  Attic/Lamp: Its ancestor 'Attic' is not active.\n"));
    EXPECT_THAT(runShadery(folder, "frame Assets/Written.unity --size 8x8 --format json").out,
                HasSubstr(R"("path": "Attic/Lamp")"));
}

} // namespace
} // namespace shadery::test
