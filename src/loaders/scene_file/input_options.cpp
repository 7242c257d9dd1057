#include "loaders/scene_file/input_options.h"

#include "base/text.h"
#include "loaders/scene_file/loader.h"
#include "loaders/yaml_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::loaders {
namespace {

/// A scalar that names a file, as seen from another folder. Any other stays as it is.
std::string scalarSeenFrom(const FileSystem& files, const Path& folder, const Node& node) {
    const Path file = node.source->path.parent_path() / node.text;
    const bool isFile = node.text.contains('.') && files.isFile(file);
    return isFile ? pathFrom(folder, file) : node.text;
}

std::string flowSeenFrom(const FileSystem& files, const Path& folder, const Node& node) {
    if (!node.isList() && !node.isMap())
        return scalarText(scalarSeenFrom(files, folder, node));
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < node.items.size(); ++index)
        parts.push_back((node.isMap() ? scalarText(node.keys[index]->text) + ": " : "") +
                        flowSeenFrom(files, folder, *node.items[index]));
    return (node.isMap() ? "{" : "[") + join(parts, ", ") + (node.isMap() ? "}" : "]");
}

std::string asOption(const FileSystem& files, const Node& node) {
    const Path here = std::filesystem::current_path();
    return node.isScalar() ? scalarSeenFrom(files, here, node) : flowSeenFrom(files, here, node);
}

} // namespace

std::pair<std::string, std::string> partsOfAssignment(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    return {std::string(trim(assignment.substr(0, equals))), std::string(trim(assignment.substr(equals + 1)))};
}

Input withOptionsOf(const FileSystem& files, const Fields& fields, Input input) {
    Overrides& overrides = input.overrides;
    for (const auto& [key, value] :
         {std::pair("stage", &input.previewScene), std::pair("mesh", &overrides.mesh),
          std::pair("camera", &overrides.camera), std::pair("quality", &overrides.quality),
          std::pair("pipeline", &overrides.pipeline), std::pair("volume", &overrides.volume)})
        if (value->empty() && fields[key])
            *value = asOption(files, *fields[key]);
    std::vector<std::string> assignments;
    if (const Node* set = fields["set"])
        for (const auto& [key, value] : std::views::zip(readKeys(*set), set->items))
            assignments.push_back(key->text + "=" + asOption(files, *value));
    overrides.assignments.insert_range(overrides.assignments.begin(), assignments);
    std::vector<std::string> keywords;
    if (const Node* listed = fields["keywords"])
        for (const Node* keyword : readList(*listed))
            if (!std::ranges::contains(overrides.keywords, readString(*keyword)))
                keywords.push_back(readString(*keyword));
    overrides.keywords.insert_range(overrides.keywords.begin(), keywords);
    return input;
}

std::vector<std::string> optionEntries(const Input& input, const Path& folder) {
    const auto optionText = [&](const std::string& text) {
        return flowSeenFrom(diskFiles(), folder, OptionValue("-", text).node());
    };
    const Overrides& overrides = input.overrides;
    std::vector<std::string> parts;
    for (const auto& [key, text] : {std::pair("stage", input.previewScene), std::pair("mesh", overrides.mesh),
                                    std::pair("pipeline", overrides.pipeline), std::pair("volume", overrides.volume)})
        if (!text.empty())
            parts.push_back(fmt::format("{}: {}", key, optionText(text)));
    for (const auto& [key, text] : {std::pair("camera", overrides.camera), std::pair("quality", overrides.quality)})
        if (!text.empty())
            parts.push_back(fmt::format("{}: {}", key, scalarText(text)));
    // A map holds a name once, and the last assignment wins.
    std::map<std::string, std::string> values;
    for (const auto& [name, value] : overrides.assignments | std::views::transform(partsOfAssignment))
        values[name] = fmt::format("{}: {}", scalarText(name), optionText(value));
    if (!values.empty())
        parts.push_back("set: {" + join(std::views::values(values) | std::ranges::to<std::vector>(), ", ") + "}");
    if (!overrides.keywords.empty()) {
        const auto keywords = overrides.keywords | std::views::transform(scalarText) | std::ranges::to<std::vector>();
        parts.push_back("keywords: [" + join(keywords, ", ") + "]");
    }
    return parts;
}

} // namespace shadery::loaders
