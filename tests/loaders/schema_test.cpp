// The schema and the loader must know the same keys, choices and ranges. The loader's are read from its messages.
#include "base/text.h"
#include "loaders/scene_fixture.h"
#include "platform/files.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using Json = nlohmann::ordered_json;

/// For each kind of map in the schema: where one stands in a scene, and the keys that it needs there.
const std::map<std::string, std::pair<std::string, Json>> kSchemaPlaces = {
    {"", {"", {}}},
    {"test", {"/test", {}}},
    {"camera", {"/camera", {}}},
    {"pipeline", {"/pipeline", {}}},
    {"ssao", {"/pipeline/ssao", {}}},
    {"post", {"/post", {}}},
    {"bloom", {"/post/bloom", {}}},
    {"chromatic_aberration", {"/post/chromatic_aberration", {}}},
    {"depth_of_field", {"/post/depth_of_field", {}}},
    {"film_grain", {"/post/film_grain", {}}},
    {"lens_distortion", {"/post/lens_distortion", {}}},
    {"motion_blur", {"/post/motion_blur", {}}},
    {"panini_projection", {"/post/panini_projection", {}}},
    {"screen_space_lens_flare", {"/post/screen_space_lens_flare", {}}},
    {"vignette", {"/post/vignette", {}}},
    {"channel_mixer", {"/post/channel_mixer", {}}},
    {"color_adjustments", {"/post/color_adjustments", {}}},
    {"color_curves", {"/post/color_curves", {}}},
    {"color_lookup", {"/post/color_lookup", {}}},
    {"lift_gamma_gain", {"/post/lift_gamma_gain", {}}},
    {"shadows_midtones_highlights", {"/post/shadows_midtones_highlights", {}}},
    {"split_toning", {"/post/split_toning", {}}},
    {"tonemapping", {"/post/tonemapping", {}}},
    {"white_balance", {"/post/white_balance", {}}},
    {"environment", {"/environment", {}}},
    {"proceduralSky", {"/environment/sky", {}}},
    {"imageSky", {"/environment/sky", {{"image", "#fff"}}}},
    {"fog", {"/environment/fog", {}}},
    {"light", {"/lights/0", {}}},
    {"material", {"/materials/probe", {{"shader", "Probe.shader"}}}},
    {"texture", {"/globals/_Texture", {}}},
    {"object", {"/objects/0", {{"material", "probe"}}}},
    {"mesh", {"/objects/0/mesh", {{"shape", "quad"}}}},
    {"bumps", {"/objects/0/mesh/bumps", {}}},
    {"text", {"/objects/1/text", {{"string", "a"}}}},
    {"decalFeature", {"/pipeline/decals", {}}},
    {"projector", {"/objects/2/projector", {{"material", "probe"}}}},
    {"scatter", {"/objects/0/scatter", {}}},
    {"random", {"/objects/0/scatter/scale", {}}},
    {"decals", {"/decals/0", {{"material", "probe"}}}},
    {"atlas", {"/decals/0/atlas", {{"property", "_Amount"}, {"grid", {1, 1}}}}},
    {"fade", {"/decals/0/fade", {{"property", "_Amount"}}}},
    {"shot", {"/decals/0/shots/0", {}}},
    {"passTexture", {"/textures/mask", {}}},
    {"drawPass", {"/passes/0", {{"event", "after_opaques"}, {"draw", nullptr}}}},
    {"draw", {"/passes/0/draw", {}}},
    {"blitPass", {"/passes/0", {{"event", "after_opaques"}, {"blit", "copy"}}}},
    {"buffer", {"/buffers/blades", {{"count", 1}}}},
    {"bounds", {"/objects/0/bounds", {{"size", 1}}}},
    {"computePass", {"/passes/0", {{"event", "after_opaques"}, {"compute", "A.compute"}}}},
    {"copyCountPass", {"/passes/0", {{"event", "after_opaques"}, {"copy_count", "a"}, {"to", "b"}}}},
    {"passDepth", {"/passes/0/depth", {}}},
    {"passStencil", {"/passes/0/stencil", {}}},
    {"passView", {"/passes/0/view", {}}},
    {"base", {"/base", {{"file", "base.scene.yaml"}}}},
    {"changes", {"/changes", {}}},
    {"sun", {"/changes/sun", {}}},
    {"materialChanges", {"/changes/materials/probe", {}}},
    {"laterShot", {"/changes/shots/0", {{"from", {0, 0, 0}}, {"direction", {0, 0, 1}}}}},
};

class SceneSchema : public SceneFiles {
protected:
    Diagnostic errorWith(const std::string& kind, const std::string& key, const Json& value) {
        Json scene =
            Json::parse(R"({"materials": {"probe": {"shader": "Probe.shader"}}, "decals": [{"material": "probe"}],
            "objects": [{"material": "probe", "mesh": {"shape": "quad"}}, {"material": "probe"}]})");
        const auto& [pointer, needed] = kSchemaPlaces.at(kind);
        scene["passes"] = Json::parse(R"([{"event": "after_opaques", "draw": null}])");
        if (pointer.starts_with("/base") || pointer.starts_with("/changes")) {
            scene["lights"] = {Json::object()};
            folder.write("base.scene.yaml", scene.dump());
            scene = {{"base", {{"file", "base.scene.yaml"}}}};
        }
        Json& map = scene[Json::json_pointer(pointer)] = needed;
        map[key] = value;
        return errorIn(scene.dump());
    }

    std::map<std::string, Json> maps() const {
        std::map<std::string, Json> all = {{"", schema["properties"]}};
        for (const auto& [kind, definition] : schema["definitions"].items())
            if (definition.contains("properties"))
                all[kind] = definition["properties"];
        return all;
    }

    const Json schema = Json::parse(readTextFile(diskFiles(), "docs/scene.schema.json", 1 << 20));
};

TEST_F(SceneSchema, HasTheLoadersKeysAndTheManualNamesThem) {
    const std::string manual = readTextFile(diskFiles(), "docs/using/scenes.md", 1 << 20) +
                               readTextFile(diskFiles(), "docs/unity/compute.md", 1 << 20);
    ASSERT_EQ(maps().size(), kSchemaPlaces.size());
    for (const auto& [kind, properties] : maps()) {
        std::vector<std::string> keys;
        for (const auto& [key, rule] : properties.items()) {
            keys.push_back(key);
            EXPECT_TRUE(manual.contains("`" + key + "`")) << key;
        }
        EXPECT_EQ(errorWith(kind, "zzzzzzzz", 1).help, "the choices are: " + join(keys, ", ")) << kind;
    }
}

TEST_F(SceneSchema, HasTheLoadersChoicesAndRanges) {
    for (const auto& [kind, properties] : maps()) {
        for (const auto& [key, rule] : properties.items()) {
            SCOPED_TRACE(kind + " " + key);
            std::vector<std::string> choices;
            for (const Json& choice : rule.value("enum", Json::array()))
                choices.push_back(choice.is_string() ? choice.get<std::string>() : choice.dump());
            const auto ruleFor = [&](const char* bound, double beyond) {
                return errorWith(kind, key, rule[bound].get<double>() + beyond).rule;
            };
            EXPECT_TRUE(choices.empty() ||
                        errorWith(kind, key, "zzz").message.contains("(" + join(choices, ", ") + ")"));
            EXPECT_TRUE(!rule.contains("default") || errorWith(kind, key, rule["default"]).rule != "bad-value"_rule);
            EXPECT_TRUE(!rule.contains("minimum") || ruleFor("minimum", -1) == "bad-value"_rule);
            EXPECT_TRUE(!rule.contains("exclusiveMinimum") || ruleFor("exclusiveMinimum", 0) == "bad-value"_rule);
            EXPECT_TRUE(!rule.contains("maximum") || ruleFor("maximum", 1) == "bad-value"_rule ||
                        ruleFor("maximum", 1) == "limit"_rule);
        }
    }
}

TEST_F(SceneSchema, TheManualsFirstExampleLoads) {
    const std::string manual = readTextFile(diskFiles(), "docs/using/scenes.md", 1 << 20);
    const std::size_t start = manual.find("```yaml\n") + 8;
    EXPECT_EQ(sceneAt(0, manual.substr(start, manual.find("```", start) - start)).renderers.size(), 203);
}

} // namespace
} // namespace shadery::test
