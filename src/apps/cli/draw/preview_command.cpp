// Draws for an editor: a line of JSON in, a line out, with the device and all that has not changed kept between them.
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/pixel_command.h"
#include "apps/cli/draw/preview_material.h"
#include "geometry/primitives.h"
#include "inspect/report/frame_json.h"
#include "inspect/report/png_address.h"
#include "session/painter.h"

#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

namespace shadery::cli {
namespace {

void printAnswer(const Json& answer) {
    fmt::print("{}\n", answer.dump(-1, ' ', false, Json::error_handler_t::replace));
    std::fflush(stdout);
}

Json failedAnswer(const std::exception& error) {
    return {{"status", "error"}, {"diagnostics", diagnosticsToJson(session::diagnosticsOf(error))}};
}

gpu::DeviceOptions previewDeviceOptions(const DrawOptions& options) {
    gpu::DeviceOptions device = deviceOptions(options);
    device.timedOut = [seconds = options.timeout](const frame::Frame& frame) {
        Json answer = failedAnswer(session::timeoutError(frame, seconds));
        answer["status"] = "ended";
        printAnswer(answer);
        // Destructors would wait for the device.
        std::_Exit(kExitInputErrors);
    };
    return device;
}

class Previewer {
public:
    explicit Previewer(const DrawOptions& options)
        : options_(options), device_(session::openDevice(previewDeviceOptions(options))) {}

    Json answer(const PreviewRequest& request) {
        load(request);
        const PreviewLook& look = request.look;
        session::Drawing drawing(withSubjectEdited(loaded_, look, live_.assets()), device_, look.size, look.time);
        if (drawnLook_ != look) {
            drawn_ = draw(drawing, request.subject.file);
            drawnLook_ = look;
        }
        Json answer = drawn_;
        if (request.pixel)
            answer["pixel"] = describePixel(drawing, *request.pixel);
        return answer;
    }

private:
    void load(const PreviewRequest& request) {
        if (subject_ != request.subject) {
            loaders::Input input{request.subject.file, request.subject.stage, options_.overrides};
            input.overrides.mesh = request.subject.mesh;
            live_.open(std::move(input), options_.compiler);
            subject_ = request.subject;
            loaded_ = {};
        }
        live_.setUnsaved(request.texts);
        if (!live_.hasChanged() && loaded_.file)
            return;
        loaded_ = {};
        drawnLook_.reset();
        loaded_ = live_.load();
    }

    Json draw(session::Drawing& drawing, const Path& input) const {
        session::Painter painter(drawing, "");
        drawing.warmUp();
        const gpu::Picture picture = painter.paint(drawing.scene(), false);
        painter.finish(input);
        return {{"status", hasErrors(drawing.notes()) ? "error" : "ok"},
                {"picture", inspect::pngAddress(picture)},
                {"width", picture.size.width},
                {"height", picture.size.height},
                {"properties", subjectPropertiesToJson(*loaded_.file)},
                {"stages", loaders::previewSceneNames()},
                {"meshes", geometry::primitiveNames()},
                {"not_drawn", inspect::omissionsToJson(drawing.omissions())},
                {"diagnostics", diagnosticsToJson(drawing.notes())}};
    }

    const DrawOptions& options_;
    session::OpeningDevice device_;
    session::LiveScene live_;
    std::optional<PreviewSubject> subject_;
    /// Empty if the last load failed.
    session::Loaded loaded_;
    /// What `drawn_` answers. Asking for a pixel of the same picture does not draw it again.
    std::optional<PreviewLook> drawnLook_;
    Json drawn_;
};

} // namespace

int runPreview(CommandLine& line) {
    DrawOptions options;
    addDrawOptions(line, options);
    line.parse();
    // A wrong --size is wrong usage, and no fault of a request.
    requestedSize(options);
    Previewer previewer(options);
    for (std::string text; std::getline(std::cin, text);) {
        try {
            printAnswer(previewer.answer(parsePreviewRequest(text, options)));
        } catch (const std::exception& error) {
            printAnswer(failedAnswer(error));
        }
    }
    return kExitFine;
}

} // namespace shadery::cli
