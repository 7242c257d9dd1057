#include "inspect/views/view.h"

#include "base/text.h"
#include "inspect/variable_view.h"
#include "inspect/views/painting.h"
#include "inspect/views/plain_scene.h"
#include "inspect/views/views.h"

#include <fmt/format.h>

namespace shadery::inspect {
namespace {

struct ViewRow {
    const char* name;
    View (*render)(const ViewInput&);
    int channels;
};

constexpr std::array kViews = {
    ViewRow{"overdraw", overdrawView, 1}, ViewRow{"shaded", shadedView, 1}, ViewRow{"wireframe", wireframeView, 1},
    ViewRow{"mip", mipView, 2},           ViewRow{"depth", depthView, 1},   ViewRow{"normals", normalsView, 3},
    ViewRow{"nan", nanView, 3},
};

View variableView(const spirv::Instruments& variable, const ViewInput& input) {
    frame::Frame frame = input.builder.build(input.scene, input.size);
    paintVariable(frame, variable, input.compiler);
    const gpu::Report report = input.device.execute(frame);
    View view{.picture = report.picture,
              .values = report.picture,
              .caption = fmt::format("The picture shows '{}' as a linear colour, wherever line {} runs.",
                                     variable.variable, variable.line),
              .notes = frame.notes};
    view.notes.append_range(report.notes);
    return view;
}

} // namespace

std::vector<std::string> viewNames() {
    std::vector<std::string> names;
    names.reserve(kViews.size());
    for (const ViewRow& row : kViews)
        names.emplace_back(row.name);
    return names;
}

View renderView(const std::string& name, const ViewInput& wanted) {
    const std::optional<scene::Scene> plain = plainScene(wanted.scene);
    const ViewInput input =
        plain ? ViewInput{*plain, wanted.size, wanted.compiler, wanted.builder, wanted.device} : wanted;
    for (const ViewRow& row : kViews)
        if (equalsIgnoringCase(name, row.name)) {
            View view = row.render(input);
            view.channels = row.channels;
            return view;
        }
    if (const std::optional<spirv::Instruments> variable = parseShownVariable(name))
        return variableView(*variable, input);
    const std::string suggestion = suggestName(name, viewNames());
    throw RunError(fmt::format("there is no view '{}': {}", name,
                               suggestion.empty() ? "the views are " + join(viewNames(), ", ") : suggestion));
}

std::string hexOf(const glm::vec3& color) {
    const glm::ivec3 bytes(glm::round(255.F * image::linearToSrgb(glm::clamp(color, 0.F, 1.F))));
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

} // namespace shadery::inspect
