#include "loaders/remembered_options.h"

#include "base/limits.h"
#include "base/text.h"
#include "loaders/scene_file/input_options.h"
#include "loaders/scene_file/loader.h"
#include "loaders/yaml_text.h"

#include <fmt/format.h>

namespace shadery::loaders {

std::string optionsText(const TestOptions& options, const Path& picture) {
    std::vector<std::string> entries = optionEntries(options.input, picture.parent_path());
    if (options.time.value_or(0) != 0)
        entries.push_back(fmt::format("time: {}", *options.time));
    if (options.size)
        entries.push_back(fmt::format("size: [{}, {}]", options.size->x, options.size->y));
    if (options.halfPrecision)
        entries.emplace_back(*options.halfPrecision ? "precision: half" : "precision: float");
    if (options.platform && *options.platform != urp::Platform::Vulkan)
        entries.push_back(fmt::format("platform: {}", urp::factsOf(*options.platform).name));
    if (options.input.overrides.isStereo)
        entries.emplace_back("stereo: true");
    if (!options.unityVersion.empty())
        entries.push_back("unity_version: " + scalarText(options.unityVersion));
    return entries.empty() ? "" : "{" + join(entries, ", ") + "}";
}

TestOptions withRemembered(TestOptions given, const std::string& text, const Path& picture) {
    const YamlDocument document(std::make_shared<SourceFile>(absolutePath(picture), text));
    const Fields fields(document.root(), {"stage", "mesh", "camera", "quality", "pipeline", "volume", "set", "keywords",
                                          "time", "size", "precision", "platform", "stereo", "unity_version"});
    given.input = withOptionsOf(diskFiles(), fields, given.input);
    if (const Node* time = fields["time"]; time && !given.time)
        given.time = readNumber(*time);
    if (const Node* size = fields["size"]; size && !given.size)
        given.size = readIntegerPair(*size, {1, limits::kPictureSide});
    if (const Node* precision = fields["precision"]; precision && !given.halfPrecision)
        given.halfPrecision = readChoice(*precision, {"float", "half"}) == 1;
    if (const Node* platform = fields["platform"]; platform && !given.platform) {
        const std::vector<std::string> names = urp::namesOf(urp::everyPlatform());
        given.platform = static_cast<urp::Platform>(readChoice(*platform, {names.begin(), names.end()}));
    }
    if (!given.input.overrides.isStereo)
        fields.read("stereo", given.input.overrides.isStereo);
    if (given.unityVersion.empty())
        fields.read("unity_version", given.unityVersion);
    return given;
}

} // namespace shadery::loaders
