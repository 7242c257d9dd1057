#include "inspect/report/report.h"

#include "diagnostics/option_names.h"
#include "image/texels.h"
#include "inspect/culled/culled_json.h"
#include "inspect/report/bindings_json.h"
#include "inspect/report/exact_values.h"
#include "inspect/report/frame_json.h"
#include "inspect/report/page.h"
#include "inspect/report/page_facts.h"
#include "inspect/report/png_address.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::inspect {
namespace {

Json snapshotsToJson(std::span<const Snapshot> snapshots) {
    Json list = Json::array();
    for (const Snapshot& snapshot : snapshots)
        list.push_back({{"step", snapshot.step},
                        {"target", snapshot.target},
                        {"left", snapshot.left},
                        {"top", snapshot.top},
                        {"width", snapshot.size.width},
                        {"height", snapshot.size.height},
                        {"changed", snapshot.changedPixels},
                        {"scale", snapshot.scale},
                        {"png", snapshot.png},
                        {"whole", snapshot.wholePng},
                        {"values", snapshot.values},
                        {"whole_values", snapshot.wholeValues}});
    return list;
}

Diagnostics noteReductions(std::span<const Snapshot> snapshots, std::size_t budgetBytes) {
    const auto reduced = std::ranges::count_if(snapshots, [](const Snapshot& snapshot) { return snapshot.scale > 1; });
    if (reduced == 0)
        return {};
    return {
        {.severity = Severity::Note,
         .rule = "approximated"_rule,
         .message = fmt::format("{} of the report's {} pictures of steps are at a lower resolution, to fit in {} MB; "
                                "the end of each pass is at full size",
                                reduced, snapshots.size(), budgetBytes >> 20),
         .help = fmt::format("a smaller {} keeps more of them whole", spellOption("size"))}};
}

/// A view's own notes stay with it, as they speak of a changed frame.
Json viewsToJson(const ViewInput& input, const Diagnostics& frameNotes) {
    constexpr std::size_t kViewValueBytes = std::size_t{6} << 20;
    DiagnosticSet known;
    known.addAll(frameNotes);
    ValuePacker packer(kViewValueBytes);
    Json list = Json::array();
    for (const std::string& name : viewNames()) {
        const View view = renderView(name, input);
        Json& entry = list.emplace_back(viewToJson(name, view));
        entry["png"] = pngAddress(view.picture);
        entry["values"] = packer.pack(view.values, view.channels);
        entry["notes"] = Json::array();
        for (const Diagnostic& note : view.notes)
            if (!known.contains(note))
                entry["notes"].push_back(note.message);
    }
    return list;
}

void addPreviews(const frame::Frame& frame, Json& images) {
    // So that together they stay within a few megabytes.
    constexpr double kTexels = 4e6;
    constexpr std::size_t kImageValueBytes = std::size_t{2} << 20;
    ValuePacker packer(kImageValueBytes);
    const double fitting = std::sqrt(kTexels / static_cast<double>(frame.images.size() + 1));
    const auto side = static_cast<std::uint32_t>(std::clamp(fitting, 8.0, 1024.0));
    for (const frame::ImageId id : frame.images.ids()) {
        const image::Image& image = *frame.images[id];
        const gpu::Picture preview = previewOf(image, side);
        Json& entry = images[std::to_underlying(id)];
        entry["png"] = previewAddress(image, preview);
        entry["values"] = packer.pack(preview, image::isDeep(image.format) ? 4 : 0);
    }
}

} // namespace

HtmlReport makeReport(const ViewInput& input, const frame::Frame& frame, const Profile& profile,
                      const ReportOptions& options) {
    const std::vector<Snapshot> snapshots =
        takeSnapshots(frame, profile, input.device, {options.snapshotBytes, input.scene.pipeline.gammaSpace});
    HtmlReport report{.notes = noteReductions(snapshots, options.snapshotBytes)};
    Json data = frameToJson(frame, profile);
    data["title"] = options.title;
    // A million rows would make a page of hundreds of megabytes.
    constexpr std::size_t kMostCulledRows = 20'000;
    data.update(culledToJson(listCulled(input.scene, frame), kMostCulledRows));
    data["snapshots"] = snapshotsToJson(snapshots);
    ViewInput drawn = input;
    drawn.picture = &profile.picture;
    data["views"] = viewsToJson(drawn, options.notes);
    addPreviews(frame, data["images"]);
    addPageFacts(input.scene, frame, data);
    data["notes"] = Json::array();
    for (const Diagnostics& notes : {options.notes, report.notes})
        for (const Diagnostic& note : notes)
            data["notes"].push_back({{"severity", severityName(note.severity)}, {"text", formatDiagnostic(note)}});
    report.html = fillPage("page.html", data);
    return report;
}

} // namespace shadery::inspect
