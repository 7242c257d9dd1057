// The schemas, from which the manual's pages of keys are made, must have the loaders' keys, choices, ranges and
// defaults. The loaders' are read from their tables, or else from their messages.
#include "base/text.h"
#include "lint/config.h"
#include "loaders/procedural/builtin_textures.h"
#include "loaders/scene_fixture.h"
#include "platform/files.h"
#include "project/targets.h"
#include "scene/post/profile.h"

#include <nlohmann/json.hpp>

#include <ranges>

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

/// As a scene file spells it.
std::string spellingInScene(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// In the form of a VolumeValue, without the numbers that the parameter does not use.
std::vector<float> numbersOfDefault(const Json& value, const scene::VolumeParameter& parameter) {
    if (value.is_array())
        return value.get<std::vector<float>>();
    if (value.is_string())
        return {
            static_cast<float>(std::ranges::find(parameter.names, spellingInScene(value)) - parameter.names.begin())};
    return {value.is_boolean() ? static_cast<float>(value.get<bool>()) : value.get<float>()};
}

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

TEST_F(SceneSchema, HasTheLoadersKeys) {
    ASSERT_EQ(maps().size(), kSchemaPlaces.size());
    for (const auto& [kind, properties] : maps()) {
        std::vector<std::string> keys;
        for (const auto& [key, rule] : properties.items())
            keys.push_back(key);
        EXPECT_EQ(errorWith(kind, "zzzzzzzz", 1).help, "the choices are: " + join(keys, ", ")) << kind;
    }
}

TEST_F(SceneSchema, HasTheLoadersChoicesAndRanges) {
    for (const auto& [kind, properties] : maps()) {
        for (const auto& [key, rule] : properties.items()) {
            SCOPED_TRACE(kind + " " + key);
            std::vector<std::string> choices;
            for (const Json& choice : rule.value("enum", Json::array()))
                choices.push_back(spellingInScene(choice));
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

TEST_F(SceneSchema, HasTheDefaultsThatTheLoadersMessagesGive) {
    const std::string start = "the default is ";
    int compared = 0;
    for (const auto& [kind, properties] : maps()) {
        for (const auto& [key, rule] : properties.items()) {
            const std::string help = errorWith(kind, key, "zzzzzzzz").help;
            if (!help.starts_with(start))
                continue;
            // One that depends on something else is given in words.
            EXPECT_TRUE(rule.contains("default") ? start + spellingInScene(rule["default"]) == help
                                                 : rule.contains("x-default"))
                << kind << " " << key << ": " << help;
            ++compared;
        }
    }
    EXPECT_GE(compared, 80) << "have the messages been reworded?";
}

TEST_F(SceneSchema, HasThePipelinesDefaults) {
    const urp::Settings usual = load("version: 1").base.pipeline;
    const Json& properties = schema["definitions"]["pipeline"]["properties"];
    for (const urp::Setting& setting : urp::settingTable() | std::views::filter(&urp::Setting::isPublic))
        EXPECT_EQ(spellingInScene(properties.at(setting.key).at("default")), setting.textOf(setting.valueIn(usual)))
            << setting.key;
}

TEST_F(SceneSchema, HasThePostEffectsDefaults) {
    for (const scene::VolumeEffect& effect : scene::volumeEffects()) {
        const Json& properties = schema["definitions"].at(scene::volumeKeyOf(effect.name))["properties"];
        for (const scene::VolumeParameter& parameter : effect.parameters) {
            const Json& rule = properties.at(scene::volumeKeyOf(parameter.field));
            const scene::VolumeValue usual = parameter.defaultValue();
            // A default outside the range only marks that the key was not given.
            if (!std::holds_alternative<glm::vec4>(usual) || std::get<glm::vec4>(usual).x < parameter.least)
                continue;
            const std::vector<float> stated = numbersOfDefault(rule.at("default"), parameter);
            for (std::size_t index = 0; index < stated.size(); ++index)
                EXPECT_EQ(stated[index], std::get<glm::vec4>(usual)[static_cast<int>(index)])
                    << effect.name << " " << parameter.field;
        }
    }
}

TEST_F(SceneSchema, HasTheGeneratedTextures) {
    std::vector<std::string> names;
    for (const Json& texture : schema["definitions"]["builtinTexture"]["oneOf"])
        names.append_range(texture["enum"].get<std::vector<std::string>>());
    EXPECT_EQ(names, loaders::builtinTextureNames());
}

TEST_F(SceneSchema, ThatOfTheSettingsHasTheirKeysAndDefaults) {
    const Json settings = Json::parse(readTextFile(diskFiles(), "docs/settings.schema.json", 1 << 20))["properties"];
    std::vector<std::string> keys;
    for (const auto& [key, rule] : settings.items())
        keys.push_back(key);
    const auto config = project::openConfig(diskFiles(), folder.write("shadery.yaml", "zzzzzzzz: 1"));
    EXPECT_EQ(errorOf([&] { project::checkConfigKeys(diskFiles(), config->root()); }).help,
              "write one of " + join(keys, ", "));
    EXPECT_EQ(settings["max_variants"]["default"].get<double>(), lint::Config().mostVariants);
}

TEST_F(SceneSchema, TheManualsExamplesLoad) {
    const std::string manual = readTextFile(diskFiles(), "docs/using/scenes.md", 1 << 20);
    // Each starts with its file's name.
    const std::string fence = "```yaml\n# ";
    std::vector<loaders::SceneFile> scenes;
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        const std::size_t body = manual.find('\n', at);
        const Path file =
            folder.write(manual.substr(at, body - at), manual.substr(body, manual.find("```", body) - body));
        scenes.push_back(loaders::loadSceneFile(file, compiler, {}));
        EXPECT_TRUE(scenes.back().notes.empty()) << file;
    }
    ASSERT_GE(scenes.size(), 3U);
    EXPECT_EQ(loaders::evaluate(scenes.front(), 0, {200, 100}).renderers.size(), 2U);
}

} // namespace
} // namespace shadery::test
