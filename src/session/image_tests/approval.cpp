#include "session/image_tests/approval.h"

#include "codecs/image_file.h"
#include "codecs/picture_file.h"
#include "image/texels.h"
#include "platform/files.h"
#include "session/picture_notes.h"

#include <algorithm>

namespace shadery::session {
namespace {

/// The rules of the warnings that say that an asset is absent or unreadable, and that a default stands in for it.
constexpr RuleId kLostAssetRules[] = {
    "missing-asset"_rule, "missing-file"_rule, "unreadable-file"_rule, "binary-asset"_rule, "bad-image"_rule,
    "bad-model"_rule,     "bad-value"_rule,    "yaml-syntax"_rule,     "encoding"_rule,     "outside-project"_rule};

ApprovedPicture readApprovedPicture(const Path& file) {
    constexpr std::size_t kPointerBytes = 1024;
    if (std::filesystem::file_size(file) < kPointerBytes &&
        readBytes(diskFiles(), file, kPointerBytes).starts_with("version "))
        throw InputError("bad-image"_rule, "the approved picture is only a Git LFS pointer", wholeFile(file),
                         "run `git lfs pull`");
    const image::Image image = codecs::readImageFile(file, true);
    gpu::Picture picture{{image.width, image.height}, {}};
    for (std::uint32_t y = image.height; y-- > 0;)
        for (std::uint32_t x = 0; x < image.width; ++x)
            picture.pixels.push_back(image::readTexel(image, {x, y, 0}));
    return {std::move(picture), codecs::optionsInPicture(file)};
}

} // namespace

std::optional<ApprovedPicture> findApprovedPicture(const Path& file, bool isUpdating) {
    try {
        return std::filesystem::exists(file) ? std::optional(readApprovedPicture(file)) : std::nullopt;
    } catch (const InputError&) {
        if (!isUpdating)
            throw;
        return std::nullopt;
    }
}

std::optional<Diagnostic> objectionTo(const loaders::SceneFile& file, const frame::Frame& frame,
                                      const gpu::Report& report, const Diagnostics& notes) {
    const auto objection = [](const std::string& reason) {
        return Diagnostic{.rule = "not-approved"_rule, .message = "the picture is not approved: " + reason};
    };
    for (const Diagnostic& note : notes)
        if (note.severity != Severity::Note && std::ranges::contains(kLostAssetRules, note.rule))
            return objection(note.message);
    if (drewErrorShader(frame, report))
        return objection("it shows the magenta of the error shader");
    if (!drewSubject(file, frame, report))
        return objection(file.hasSubject ? "its subject drew no pixel" : "none of its objects drew a pixel");
    return std::nullopt;
}

} // namespace shadery::session
