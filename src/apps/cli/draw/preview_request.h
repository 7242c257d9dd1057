// One line of `shadery preview`'s input. Each says all that differs from the command line, so none depends on another.
#pragma once

#include "apps/cli/draw/draw_options.h"
#include "inspect/pixel_place.h"

namespace shadery::cli {

/// What has to be loaded.
struct PreviewSubject {
    Path file;
    std::string stage;
    std::string mesh;

    bool operator==(const PreviewSubject&) const = default;
};

/// How it is drawn.
struct PreviewLook {
    std::map<std::string, scene::Numbers> values;
    std::vector<std::string> keywords;
    std::optional<glm::uvec2> size;
    std::optional<double> time;

    bool operator==(const PreviewLook&) const = default;
};

struct PreviewRequest {
    PreviewSubject subject;
    /// Unsaved text, by absolute path.
    std::map<Path, std::string> texts;
    PreviewLook look;
    std::optional<inspect::Pixel> pixel;
};

/// Throws RunError.
PreviewRequest parsePreviewRequest(std::string_view line, const DrawOptions& defaults);

} // namespace shadery::cli
