#include "loaders/scene_file/pass_setup.h"

#include "base/text.h"
#include "loaders/scene_file/passes.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::loaders {
namespace {

using scene::PassSetup;
using urp::Event;

constexpr std::size_t kMostPassTargets = 8;

constexpr std::pair<std::string_view, Event> kPassEvents[] = {
    {"before_rendering", Event::BeforeRendering},
    {"before_shadows", Event::BeforeShadows},
    {"after_shadows", Event::AfterShadows},
    {"before_prepasses", Event::BeforePrepasses},
    {"after_prepasses", Event::AfterPrepasses},
    {"before_opaques", Event::BeforeOpaques},
    {"after_opaques", Event::AfterOpaques},
    {"before_sky", Event::BeforeSky},
    {"after_sky", Event::AfterSky},
    {"before_transparents", Event::BeforeTransparents},
    {"after_transparents", Event::AfterTransparents},
    {"before_post", Event::BeforePost},
    {"after_post", Event::AfterPost},
    {"after_rendering", Event::AfterRendering},
};

std::string_view nameOfEvent(Event event) {
    return std::ranges::find(kPassEvents, event, &std::pair<std::string_view, Event>::second)->first;
}

void requireEvent(Event event, Event earliest, std::string_view what, const Node& place) {
    if (event < earliest)
        place.fail("bad-value"_rule, fmt::format("there is no {} yet at {}", what, nameOfEvent(event)),
                   fmt::format("the earliest event for it is {}", nameOfEvent(earliest)));
}

struct PassNeed {
    std::string_view key;
    bool PassSetup::Needs::* flag;
    std::string_view texture;
    Event earliest;
};

/// At one event, passes run before URP's own.
constexpr PassNeed kPassNeeds[] = {
    {"depth", &PassSetup::Needs::depth, "depth texture", Event::AfterPrepasses},
    {"normals", &PassSetup::Needs::normals, "normals texture", Event::AfterPrepasses},
    {"opaque", &PassSetup::Needs::opaqueColor, "opaque texture", Event::BeforeTransparents},
    // URP's name for the same.
    {"color", &PassSetup::Needs::opaqueColor, "opaque texture", Event::BeforeTransparents},
    {"motion", &PassSetup::Needs::motion, "motion vector texture", Event::AfterOpaques},
};

void readPassNeeds(const Node& node, PassSetup& setup) {
    const auto names = kPassNeeds | std::views::transform(&PassNeed::key) | std::ranges::to<std::vector>();
    for (const Node* each : node.isList() ? node.items : std::vector{&node}) {
        const PassNeed& need = kPassNeeds[readChoice(*each, names)];
        requireEvent(setup.event, need.earliest, need.texture, *each);
        setup.needs.*need.flag = true;
    }
}

void readPassState(const PassKeys& keys, PassSetup& setup) {
    const Names tests = {"disabled", "never",     "less",          "equal", "less_equal",
                         "greater",  "not_equal", "greater_equal", "always"};
    const Names operations = {"keep",   "zero",           "replace",       "increment_saturate", "decrement_saturate",
                              "invert", "increment_wrap", "decrement_wrap"};
    if (const Node* depth = keys["depth"]) {
        const Fields fields(*depth, {"test", "write"});
        setup.depth = PassSetup::Depth();
        fields.choose("test", setup.depth->test, tests);
        fields.read("write", setup.depth->write);
    }
    if (const Node* stencil = keys["stencil"]) {
        const Fields fields(*stencil, {"reference", "test", "pass", "fail", "depth_fail"});
        setup.stencil = PassSetup::Stencil();
        if (const Node* reference = fields["reference"])
            setup.stencil->reference = readInteger(*reference, {0, 255});
        fields.choose("test", setup.stencil->test, tests);
        fields.choose("pass", setup.stencil->pass, operations);
        fields.choose("fail", setup.stencil->fail, operations);
        fields.choose("depth_fail", setup.stencil->depthFail, operations);
    }
    if (const Node* color = keys["clear"])
        setup.clearColor = readColor(*color);
    if (const Node* depth = keys["clear_depth"])
        setup.clearsDepth = readFlag(*depth);
}

struct PassTarget {
    std::string name;
    bool isDepth = false;
};

PassTarget readPassTarget(const Loader& loader, const Node& node, Event event) {
    if (node.text == scene::kCameraColor || node.text == scene::kCameraDepth) {
        requireCameraTargets(event, node);
        return {node.text, node.text == scene::kCameraDepth};
    }
    const std::string name = readDrawableTextureName(loader, node);
    return {name, loader.result.base.passTextures.at(name)->isDepth()};
}

void readPassTargets(const Loader& loader, const Node& node, PassSetup& setup) {
    setup.colorTargets.clear();
    for (const Node* each : oneOrMany(node)) {
        const PassTarget target = readPassTarget(loader, *each, setup.event);
        if (std::ranges::contains(setup.colorTargets, target.name))
            each->fail("bad-value"_rule, fmt::format("'{}' is named twice", target.name));
        if (target.isDepth && !setup.depthTarget.empty())
            each->fail("bad-value"_rule, fmt::format("'{}' and '{}' both hold depth, and a pass has one depth buffer",
                                                     setup.depthTarget, target.name));
        if (target.isDepth)
            setup.depthTarget = target.name;
        else
            setup.colorTargets.push_back(target.name);
        if (setup.colorTargets.size() > kMostPassTargets)
            each->fail("limit"_rule, fmt::format("a pass has at most {} colour targets", kMostPassTargets));
    }
}

/// The camera's colour brings its depth along, for a pass that has a use for it.
void settleDepthTarget(const PassKeys& keys, PassSetup& setup) {
    const Node* user = nullptr;
    for (const char* key : {"clear_depth", "stencil", "depth"})
        user = keys[key] != nullptr ? keys[key] : user;
    const bool hasCameraColor = std::ranges::contains(setup.colorTargets, std::string_view(scene::kCameraColor));
    if (hasCameraColor && !setup.depthTarget.empty() && setup.depthTarget != scene::kCameraDepth)
        keys["to"]->fail("bad-value"_rule, "the camera's colour goes only with its own depth",
                         "to start with an empty depth buffer, write 'clear_depth: true'");
    if (hasCameraColor && (user != nullptr || keys["draw"] != nullptr))
        setup.depthTarget = scene::kCameraDepth;
    if (user != nullptr && setup.depthTarget.empty())
        user->fail("bad-value"_rule, "this needs a depth buffer, and the pass has none",
                   "add camera_depth to 'to', or a texture whose format is depth");
    if (setup.clearColor && setup.colorTargets.empty())
        keys["clear"]->fail("bad-value"_rule, "this is for colour, and the pass draws only depth",
                            "write 'clear_depth: true'");
}

void requireOneKindOfPass(const Node& pass) {
    const std::vector<std::string> kinds = {"draw", "blit", "compute", "copy_count"};
    const auto isKind = [&](const Node* key) { return std::ranges::contains(kinds, key->text); };
    if (std::ranges::count_if(readKeys(pass), isKind) == 1)
        return;
    // A misspelt kind is better told by its spelling.
    for (const Node* key : pass.keys)
        if (const std::string help = suggestName(key->text, kinds); !help.empty() && !isKind(key))
            key->fail("unknown-key"_rule, fmt::format("unknown key '{}'", key->text), help);
    pass.fail("bad-value"_rule, "a pass has one of 'draw', 'blit', 'compute' and 'copy_count'");
}

} // namespace

PassKeys::PassKeys(const Node& pass) : pass_(pass), draw_(pass.find("draw")) {
    requireOneKindOfPass(pass);
    std::vector<std::string_view> keys = {"to", "needs", "pass", "depth", "stencil", "set", "clear", "clear_depth"};
    if (draw_ != nullptr) {
        keys.append_range(Names{"light_mode", "queue", "layers", "material", "shader", "view"});
        const Fields inside(*draw_, keys);
        for (const Node* key : draw_->keys)
            if (const Node* twice = pass.find(key->text))
                twice->fail("repeated-key"_rule, fmt::format("'{}' is also given inside 'draw'", key->text));
        keys.emplace_back("draw");
    } else if (pass.find("compute") != nullptr) {
        keys = {"compute", "kernel", "groups", "threads", "indirect", "offset", "set", "keywords", "needs"};
    } else if (pass.find("copy_count") != nullptr) {
        keys = {"copy_count", "to", "offset"};
    } else {
        keys.append_range(Names{"blit", "from"});
    }
    keys.append_range(Names{"event", "name"});
    Fields(pass, std::move(keys)).require("event");
}

const Node* PassKeys::operator[](std::string_view key) const {
    const Node* beside = pass_.find(key);
    return beside != nullptr || draw_ == nullptr ? beside : draw_->find(key);
}

void requireCameraTargets(Event event, const Node& place) {
    requireEvent(event, Event::BeforePrepasses, "colour or depth of the camera", place);
}

PassSetup readPassTiming(const PassKeys& keys) {
    const auto events = kPassEvents | std::views::keys | std::ranges::to<std::vector>();
    PassSetup setup{.event = kPassEvents[readChoice(*keys["event"], events)].second, .place = keys.node().span()};
    if (const Node* needs = keys["needs"])
        readPassNeeds(*needs, setup);
    return setup;
}

PassSetup readPassSetup(const Loader& loader, const PassKeys& keys) {
    PassSetup setup = readPassTiming(keys);
    readPassState(keys, setup);
    if (const Node* to = keys["to"])
        readPassTargets(loader, *to, setup);
    else
        requireCameraTargets(setup.event, *keys["event"]);
    settleDepthTarget(keys, setup);
    return setup;
}

} // namespace shadery::loaders
