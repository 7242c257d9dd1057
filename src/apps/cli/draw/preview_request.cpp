#include "apps/cli/draw/preview_request.h"

#include "base/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::cli {
namespace {

/// Sorted, since the ordered kind takes quadratic time to read.
using Field = nlohmann::json;

void requireField(bool holds, std::string_view key, std::string_view expected) {
    if (!holds)
        throw RunError(fmt::format("the request's '{}' must be {}", key, expected));
}

std::string textField(const Field& field, std::string_view key) {
    requireField(field.is_string(), key, "text");
    return field.get<std::string>();
}

glm::uvec2 pairField(const Field& field, std::string_view key, unsigned least) {
    const auto fits = [&](const Field& each) {
        return each.is_number_unsigned() && each >= least && each <= limits::kPictureSide;
    };
    requireField(field.is_array() && field.size() == 2 && std::ranges::all_of(field, fits), key,
                 fmt::format("two whole numbers from {} to {}", least, limits::kPictureSide));
    return {field[0].get<unsigned>(), field[1].get<unsigned>()};
}

std::map<std::string, scene::Numbers> valuesField(const Field& field) {
    const auto isNumbers = [](const Field& each) {
        return each.is_array() && std::ranges::all_of(each, &Field::is_number);
    };
    requireField(field.is_object() && std::ranges::all_of(field, isNumbers), "values", "lists of numbers by name");
    return field.get<std::map<std::string, scene::Numbers>>();
}

void readPreviewField(PreviewRequest& request, const std::string& key, const Field& field) {
    if (key == "input") {
        request.subject.file = textField(field, key);
    } else if (key == "stage") {
        request.subject.stage = textField(field, key);
    } else if (key == "mesh") {
        request.subject.mesh = textField(field, key);
    } else if (key == "texts") {
        requireField(field.is_object() && std::ranges::all_of(field, &Field::is_string), key, "texts by path");
        for (const auto& [file, text] : field.items())
            request.texts[absolutePath(file)] = text.get<std::string>();
    } else if (key == "values") {
        request.look.values = valuesField(field);
    } else if (key == "keywords") {
        requireField(field.is_array() && std::ranges::all_of(field, &Field::is_string), key, "a list of names");
        request.look.keywords = field.get<std::vector<std::string>>();
    } else if (key == "size") {
        request.look.size = pairField(field, key, 1);
    } else if (key == "time") {
        requireField(field.is_number(), key, "a number");
        request.look.time = field.get<double>();
    } else if (key == "pixel") {
        request.pixel = pairField(field, key, 0);
    } else {
        throw RunError(fmt::format("a request has no '{}'", key));
    }
}

} // namespace

PreviewRequest parsePreviewRequest(std::string_view line, const DrawOptions& defaults) {
    const Field fields = Field::parse(line, nullptr, false);
    if (!fields.is_object())
        throw RunError("a request must be a JSON object on one line");
    PreviewRequest request{.subject = {defaults.inputs.front(), defaults.previewScene, defaults.overrides.mesh},
                           .look = {.size = requestedSize(defaults), .time = defaults.time}};
    for (const auto& [key, field] : fields.items())
        readPreviewField(request, key, field);
    return request;
}

} // namespace shadery::cli
