#include "cli/draw/picture_notes.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <ranges>

namespace shadery::cli {

std::optional<Diagnostic> findNan(const gpu::Picture& picture) {
    const auto isNan = [](const glm::vec4& pixel) { return glm::any(glm::isnan(glm::vec3(pixel))); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(picture.pixels, isNan) - picture.pixels.begin());
    if (first == picture.pixels.size())
        return std::nullopt;
    return Diagnostic{Severity::Warning, "nan-pixels",
                      fmt::format("{} pixels are NaN, the first at ({}, {}); a PNG or GIF shows them black",
                                  std::ranges::count_if(picture.pixels, isNan), first % picture.size.width,
                                  first / picture.size.width)};
}

bool drewPixels(const frame::Frame& frame, const gpu::Report& report, const compiler::ShaderPointer& shader) {
    for (const auto& [pass, statistics] : std::views::zip(frame.passes, report.statistics))
        for (const auto& [draw, counted] : std::views::zip(pass.draws, statistics))
            if (pass.color && frame.effects[draw.effect].shader == shader && counted.samplesPassed > 0)
                return true;
    return false;
}

Diagnostic nothingDrawn(const compiler::Shader& shader) {
    return {.severity = Severity::Note,
            .rule = "not-drawn",
            .message = fmt::format("shader '{}' drew no pixels on this stage", shader.name),
            .position = {.file = displayPath(shader.path)},
            .help = "it may need values from --set, or another --stage or --mesh"};
}

} // namespace shadery::cli
