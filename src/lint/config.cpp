#include "lint/config.h"

#include "base/text.h"
#include "base/windows_paths.h"
#include "project/targets.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::lint {
namespace {

/// Its place among the choices.
std::size_t choiceOf(const yaml::Node& node, const std::vector<std::string>& choices, std::string_view what) {
    const auto found = std::ranges::find(choices, node.text);
    if (found != choices.end())
        return static_cast<std::size_t>(found - choices.begin());
    const std::string suggestion = suggestName(node.text, choices);
    node.fail("bad-config"_rule, fmt::format("'{}' is not a known {}", node.text, what),
              suggestion.empty() ? "write one of " + join(choices, ", ") : suggestion);
}

void requireMap(const yaml::Node& node, std::string_view example) {
    if (!node.isMap() && node.kind != yaml::Node::Kind::Empty)
        node.fail("bad-config"_rule, fmt::format("this must be a map, such as {}", example));
}

void readLevels(const yaml::Node& rules, Config& config) {
    requireMap(rules, "'half-precision: off'");
    // An error cannot be turned off.
    std::vector<std::string> names;
    for (const RuleEntry& entry : kRuleTable)
        if (entry.severity != Usually::Error)
            names.emplace_back(entry.name);
    for (std::size_t at = 0; at < rules.keys.size(); ++at) {
        const RuleId rule = *findRuleId(names[choiceOf(*rules.keys[at], names, "rule")]);
        config.levels[rule] = static_cast<Level>(choiceOf(*rules.items[at], {"off", "warning", "error"}, "level"));
    }
}

Path readPath(const yaml::Node& node, const Config& config) {
    if (!node.isScalar() || node.text.empty())
        node.fail("bad-config"_rule, "this must be a path, relative to this file");
    return absolutePath(config.file.parent_path() / pathFromText(node.text));
}

} // namespace

Level Config::levelOf(RuleId rule) const {
    if (const auto set = levels.find(rule); set != levels.end())
        return set->second;
    return entryOf(rule).severity == Usually::Off ? Level::Off : Level::Warning;
}

bool Config::excludes(const Path& path) const {
    return !path.empty() &&
           std::ranges::any_of(excluded, [&](const Path& each) { return isWithin(absolutePath(path), each); });
}

Config readConfig(const FileSystem& files, const Path& file) {
    const std::unique_ptr<yaml::YamlDocument> document = project::openConfig(files, file);
    const yaml::Node& root = document->root();
    requireMap(root, "'rules: {half-precision: off}'");
    Config config{.file = absolutePath(file)};
    project::checkConfigKeys(files, root);
    config.platforms = project::readTargets(files, root).platforms;
    if (const yaml::Node* rules = root.find("rules"))
        readLevels(*rules, config);
    if (const yaml::Node* most = root.find("max_variants")) {
        config.mostVariants = parseNumber(most->text).value_or(0);
        if (!(config.mostVariants >= 1))
            most->fail("bad-config"_rule, "this must be a number, at least 1");
    }
    if (const yaml::Node* excluded = root.find("exclude");
        excluded != nullptr && excluded->kind != yaml::Node::Kind::Empty)
        for (const yaml::Node* path : excluded->isList() ? excluded->items : std::vector{excluded})
            config.excluded.push_back(readPath(*path, config));
    if (const yaml::Node* baseline = root.find("baseline"))
        config.baseline = readPath(*baseline, config);
    return config;
}

} // namespace shadery::lint
