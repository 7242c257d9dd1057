// The `passes` and `textures` of scene files, and what `shadery.yaml` says of a project's scripts.
#include "unity/passes_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using DescribedPasses = PassProject;

TEST_F(DescribedPasses, ADrawChoosesByLightModeQueueAndLayer) {
    const auto drawing = [&](const std::string& keys) {
        return reds(threeQuads + "passes: [{event: before_post, draw: {" + keys + "}}]", 3);
    };
    EXPECT_EQ(drawing("light_mode: Extra"), (Reds{10, 20, 30}));
    EXPECT_EQ(drawing("light_mode: Extra, queue: opaque"), (Reds{10, 20, 3}));
    EXPECT_EQ(drawing("light_mode: Extra, queue: [2001, 3000]"), (Reds{1, 2, 30}));
    EXPECT_EQ(drawing("light_mode: Extra, layers: Water"), (Reds{1, 20, 30}));
    EXPECT_EQ(drawing("material: two, pass: Tenfold, layers: [0]"), (Reds{20, 2, 3}));
    EXPECT_EQ(drawing("material: two, set: {_Value: [8]}"), (Reds{8, 8, 8}));
    EXPECT_EQ(drawing("shader: Flat.shader, pass: 1"), (Reds{10, 20, 30}));
}

TEST_F(DescribedPasses, SetHidesTheGlobalsForOnePass) {
    EXPECT_EQ(reds(threeQuads + R"(globals: {_Lift: 100}
passes: [{event: after_opaques, draw: {layers: 0}, set: {_Lift: 200}}])",
                   3),
              (Reds{201, 102, 103}));
}

TEST_F(DescribedPasses, DepthAndStencilAreOverridden) {
    EXPECT_EQ(reds(threeQuads + "passes: [{event: before_post, draw: {light_mode: Extra, depth: {test: less}}}]", 3),
              (Reds{1, 2, 3}));
    EXPECT_EQ(reds(threeQuads + R"(passes:
  - {event: before_post, draw: {layers: 0, stencil: {reference: 5, pass: replace}}}
  - {event: before_post, blit: screen, pass: Seven, stencil: {reference: 5, test: not_equal}})",
                   3),
              (Reds{1, 7, 7}));
}

TEST_F(DescribedPasses, BlitsRunByEventAndThenInOrder) {
    // Each makes gain * x + 1 of x.
    const std::string passes = R"(passes:
  - {event: after_post, blit: screen, set: {_Gain: 5}}
  - {event: after_opaques, blit: screen}
  - {event: after_opaques, blit: screen, set: {_Gain: 3}}
)";
    EXPECT_EQ(reds(oneQuad + passes), Reds{(5 * ((3 * ((2 * 1) + 1)) + 1)) + 1});
    loaders::SceneFile multisampled = loadPasses(oneQuad + passes);
    multisampled.base.pipeline.msaa = 4;
    EXPECT_EQ(redsIn(multisampled), Reds{51});
}

TEST_F(DescribedPasses, ABlitBeforeTheOpaquesReadsTheBackground) {
    loaders::SceneFile file = loadPasses("passes: [{event: before_opaques, blit: screen}]");
    file.base.camera().background = glm::vec4(1);
    EXPECT_EQ(redsIn(file), Reds{3});
}

TEST_F(DescribedPasses, ABlitServesShadersThatTakeAQuad) {
    for (const char* pass : {"Quad", "ClipQuad"}) {
        // The quad covers the top left pixel.
        const gpu::Picture picture = render(
            loadPasses(fmt::format("objects: [{{mesh: quad, material: two, position: [-0.25, 0.25, 0], scale: 0.5}}]\n"
                                   "passes: [{{event: before_post, blit: screen, pass: {}}}]",
                                   pass))
                .base,
            {2, 2});
        EXPECT_TRUE(isNear(glm::vec3(picture.at(0, 0)), {2, 0.25F, 0.75F})) << pass;
        EXPECT_TRUE(isNear(glm::vec3(picture.at(1, 1)), {0, 0.75F, 0.25F})) << pass;
    }
}

TEST_F(DescribedPasses, NeedsMakeTheCamerasTextures) {
    const std::string pass =
        "passes: [{event: before_post, blit: screen, pass: Inputs, needs: [depth, normals, opaque]}]";
    // The quad lies 8 m into a range of 40.
    EXPECT_TRUE(isNear(glm::vec3(centerOf(loadPasses(oneQuad + pass).base)), {0.8F, 0.25F, 1}, 0.005F));
}

TEST_F(DescribedPasses, TexturesHaveTheirSizeFormatAndFilter) {
    const auto through = [&](const std::string& texture, const std::string& last = "blit: copy") {
        return threeQuads + "textures: {t: {" + texture + "}}\npasses:\n  - {event: before_post, blit: copy, to: t}\n" +
               "  - {event: before_post, from: t, " + last + "}";
    };
    EXPECT_EQ(reds(through(""), 3), (Reds{1, 2, 3}));
    EXPECT_EQ(reds(through("format: rgba8"), 3), (Reds{1, 1, 1}));
    EXPECT_EQ(reds(through("size: [1, 1], filter: point"), 3), (Reds{2, 2, 2}));
    EXPECT_EQ(render(loadPasses(through("scale: 0.5", "blit: screen, pass: Size")).base, {9, 4}).at(0, 0),
              glm::vec4(0.25F, 0.5F, 4, 2));
}

TEST_F(DescribedPasses, MaterialsGlobalsAndPassesReadATexture) {
    const std::string drawn = R"(textures: {t: {}}
passes:
  - {event: before_shadows, blit: screen, pass: Seven, from: none, to: t}
)";
    EXPECT_EQ(reds("objects: [{mesh: quad, material: one, set: {_Map: texture:t}}]\n" + drawn), Reds{8});
    EXPECT_EQ(reds(drawn + "  - {event: after_post, blit: screen, pass: Other, set: {_Other: texture:t}}"), Reds{7});
    EXPECT_EQ(reds(drawn + "  - {event: after_post, blit: screen, pass: Other}\nglobals: {_Other: texture:t}"),
              Reds{7});
    EXPECT_EQ(reds(oneQuad + drawn +
                   "  - {event: after_post, draw: {material: {shader: Flat.shader, set: {_Map: texture:t}}}}"),
              Reds{8});
}

TEST_F(DescribedPasses, ADrawFillsSeveralTargetsBehindTheCamerasDepth) {
    for (const int msaa : {1, 4}) {
        loaders::SceneFile file = loadPasses(R"(objects:
  - {mesh: quad, material: one, position: [-1, 0, -1]}
  - {mesh: quad, material: two, position: [-0.5, 0, 0], scale: [2, 1, 1], layer: 1}
textures: {a: {}, b: {}}
passes:
  - {event: after_opaques, draw: {light_mode: Pair, layers: 1, to: [a, b, camera_depth], clear: "#fff"}}
  - {event: before_post, blit: copy, from: b})");
        file.base.pipeline.msaa = msaa;
        EXPECT_EQ(redsIn(file, 3), (Reds{1, 6, 1})) << msaa;
    }
}

TEST_F(DescribedPasses, ADepthTextureIsADepthBufferAndCanBeRead) {
    const Reds values = reds(oneQuad + R"(textures: {z: {format: depth}}
passes:
  - {event: before_shadows, draw: {to: z}}
  - {event: after_post, blit: copy, from: z})");
    EXPECT_NEAR(values[0], 0.8F, 1e-6F);
}

TEST_F(DescribedPasses, AKeptTextureLastsThroughASequence) {
    const frame::Frame frame = frameOf(loadPasses(R"(textures: {last: {keep: true}}
passes:
  - {event: before_post, blit: screen, from: last}
  - {event: before_post, blit: copy, to: last})")
                                           .base,
                                       {1, 1});
    Reds values;
    for (const bool isFirst : {true, false, false, true})
        values.push_back(sharedDevice().execute(frame, {.advances = true, .startsAfresh = isFirst}).picture.at(0, 0).r);
    EXPECT_EQ(values, (Reds{1, 3, 7, 1}));
}

TEST_F(DescribedPasses, AVariationAddsPassesAndChangesTheirMaterials) {
    loadPasses(oneQuad + "passes: [{event: before_post, blit: screen}]");
    EXPECT_EQ(redsIn(loadFile("Assets/b.scene.yaml", R"(base: {file: a.scene.yaml}
changes:
  materials: {screen: {set: {_Gain: 10}}}
  textures: {t: {}}
  passes:
    - {event: before_post, blit: screen, to: t}
    - {event: before_post, blit: copy, from: t})")),
              Reds{111});
}

TEST_F(DescribedPasses, APixelIsTracedThroughACopy) {
    folder.write("copy.scene.yaml", "objects: [{mesh: quad, position: [0, 0, 1]}]\ncamera: {position: [0, 0, 0]}\n"
                                    "passes: [{event: after_sky, blit: copy}]");
    EXPECT_THAT(runShadery(folder, "pixel copy.scene.yaml 1 1 --size 3x3").out, testing::HasSubstr("*  1 quad"));
}

TEST_F(DescribedPasses, BadListsAreErrorsAtTheirLine) {
    const std::pair<const char*, const char*> cases[] = {
        {"event: before_post, blit: screen, from: a, to: a", "reads and draws into 'a' at once"},
        {"event: before_post, blit: screen, pass: Other, to: a, set: {_Other: texture:a}", "reads it as _Other"},
        {"event: before_post, blit: screen, from: a", "before any pass draws into it"},
        {"event: before_post, blit: screen, to: aa", "no texture 'aa'"},
        {"event: before_post, blit: screen, set: {_Other: texture:b}", "no texture 'b'"},
        {"event: before_post, blit: scren", "no material 'scren'"},
        {"event: before_post, blit: screen, pass: 7", "has no pass '7'"},
        {"event: before_post, blit: screen, to: [a, half]", "'a' of 4x4 and 'half' of 2x2"},
        {"event: before_post, draw: {to: [z, camera_depth]}", "both hold depth"},
        {"event: before_post, draw: {to: [camera, z]}", "only with its own depth"},
        {"event: before_post, draw: {to: a, depth: {write: false}}", "needs a depth buffer"},
        {"event: before_post, blit: copy, to: z", "'copy' writes colour, and 'z' holds depth"},
        {"event: before_post, draw: {pass: 1}", "none is given"},
        {"event: before_post, draw: {layers: 32}", "from 0 to 31"},
        {"event: before_shadows, blit: screen", "no colour or depth of the camera yet"},
        {"event: before_shadows, draw: {to: a}, needs: depth", "no depth texture yet"},
        {"event: after_sky, blit: screen, needs: [opaque]", "no opaque texture yet"},
        {"event: later, blit: screen", "not 'later'"},
        {"blit: screen", "'event' is missing"},
        {"event: before_post", "one of 'draw', 'blit'"},
        {"event: before_post, blit: screen, layers: 1", "unknown key 'layers'"},
        {"event: before_post, compute: A.shader", "a .compute file"},
    };
    for (const auto& [keys, message] : cases) {
        const std::string text =
            fmt::format("textures: {{a: {{}}, half: {{scale: 0.5}}, z: {{format: depth}}}}\npasses:\n  - {{{}}}", keys);
        EXPECT_THAT(refusalOf([&] { frameOf(loadPasses(text).base); }),
                    testing::AllOf(testing::HasSubstr(message), testing::HasSubstr("a.scene.yaml:3:")));
    }
    EXPECT_THAT(refusalOf([&] { loadPasses("textures: {a: {format: rgb8}}"); }), testing::HasSubstr("a.scene.yaml:1:"));
    EXPECT_TRUE(
        hasNote(loadPasses(oneQuad + "passes: [{event: after_sky, draw: {light_mode: Extr}}]").notes, "'Extr'"));
}

TEST_F(DescribedPasses, AScriptedFeatureIsNamedByItsClassUntilItIsDescribed) {
    folder.write("shadery.yaml", "");
    setRenderer({featureText("96")});
    EXPECT_TRUE(hasNote(frameOf(loadPasses(oneQuad).base).notes, "1 scripted feature (InkFeature)"));

    folder.write("shadery.yaml", R"(globals: {_Lift: 4}
textures: {t: {}}
features:
  InkFeature:
    - {event: before_post, blit: Assets/Screen.mat, to: t}
    - {event: before_post, blit: Assets/Screen.shader, from: t, set: {_Gain: 3}}
  Second: [{event: after_post, blit: Assets/Screen.mat}])");
    setRenderer({featureText("96"), featureText("96", "", "Second")});
    const loaders::SceneFile file = loadPasses(oneQuad);
    EXPECT_EQ(redsIn(file), Reds{(2 * ((3 * ((2 * (1 + 4)) + 1)) + 1)) + 1});
    EXPECT_TRUE(frameOf(file.base).omissions.list().empty());
    EXPECT_EQ(linesOf(file.notes), "");
    EXPECT_THAT(file.files, testing::Contains(path("shadery.yaml")));

    setRenderer({featureText("96", "  m_Active: 0")});
    EXPECT_EQ(reds(oneQuad), Reds{5});
    EXPECT_EQ(reds(oneQuad + "globals: {_Lift: 6}"), Reds{7});
}

TEST_F(DescribedPasses, TheScreenStageLeavesOutTheWholeChainThatHasItsSubject) {
    folder.write("shadery.yaml", R"(textures: {t: {}, u: {}}
features:
  Outline:
    - {event: after_post, blit: copy, from: u}
    - {event: before_post, blit: Assets/Screen.mat, to: t}
    - {event: before_post, blit: copy, from: t, to: u})");
    const auto onScreen = [&] {
        return redsIn(
            loaders::loadInput({.file = path("Assets/Screen.shader"), .previewScene = "screen"}, sharedCompiler()));
    };
    const Reds alone = onScreen();
    replace("Assets/Settings/Renderer.asset", "m_Active: 0", "m_Active: 1");
    EXPECT_EQ(onScreen(), alone);
}

TEST_F(DescribedPasses, WhatTheConfigMisspellsIsSaid) {
    folder.write("shadery.yaml", "global: {}\nfeatures: {InkFeatur: []}");
    folder.write("Assets/shadery.yaml", "globals: {}");
    const Diagnostics notes = loadPasses(oneQuad).notes;
    EXPECT_TRUE(hasNote(notes, "'global' is not a setting"));
    EXPECT_TRUE(hasNote(notes, "'globals' applies to a whole project"));
    EXPECT_TRUE(hasNote(notes, "no scripted renderer feature 'InkFeatur'"));
}

TEST_F(DescribedPasses, TheConfigServesUnityScenesAndLoneShadersAndCheck) {
    folder.write("shadery.yaml", R"(globals: {_Lift: 4}
textures: {t: {}}
features: {Outline: [{event: after_post, blit: Assets/Screen.shader, pass: Seven}]})");
    replace("Assets/Settings/Renderer.asset", "m_Active: 0", "m_Active: 1");
    EXPECT_EQ(redsIn(loadMain()), Reds{7});
    const loaders::SceneFile stage = loaders::loadInput({path("Assets/Flat.shader")}, sharedCompiler());
    EXPECT_EQ(std::get<Numbers>(stage.base.globals.at("_Lift")), Numbers{4});
    EXPECT_EQ(redsIn(stage), Reds{7});
    EXPECT_THAT(runShadery(folder, "check Assets/Flat.mat").errors, testing::Not(testing::HasSubstr("bad-config")));
}

} // namespace
} // namespace shadery::test
