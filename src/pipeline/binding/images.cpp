#include "pipeline/binding/images.h"

#include "diagnostics/merge.h"
#include "scene/render_texture.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace shadery::pipeline {
namespace {

image::ImagePointer decodeOrDefault(Context& context, const WantedImage& wanted, Diagnostics& warnings) {
    const image::DecodedImage& decoded = wanted.image.decode();
    warnings.append_range(decoded.warnings);
    return decoded.image ? decoded.image : context.stock.defaultImage(wanted.defaultName, wanted.shape);
}

/// A render texture's blank image warns that it is not drawn, which is all that the text needs to say.
void omitBlankRenderTextures(Context& context, const std::vector<std::optional<frame::ImageId>>& places) {
    std::set<const image::Image*> seen;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const image::LazyImage& read = context.wantedImages[index].image;
        if (!places[index] || !read || !seen.insert(&read.header()).second ||
            !std::ranges::contains(read.decode().warnings, "not-drawn"_rule, &Diagnostic::rule))
            continue;
        const bool hasCamera = std::ranges::any_of(context.scene.cameras, [&](const scene::Camera& camera) {
            return camera.target && &camera.target->header() == &read.header();
        });
        context.frame.omissions.add(hasCamera ? "render-texture" : "script", read.header().name);
    }
}

template <typename Visit>
void forEachImageBinding(frame::Frame& frame, const Visit& visit) {
    const auto visitAll = [&](std::span<frame::Binding> bindings) {
        for (frame::Binding& binding : bindings)
            if (const frame::ImageId* wanted = binding.as<frame::ImageId>())
                visit(binding, std::to_underlying(*wanted));
    };
    for (frame::Pass& pass : frame.passes) {
        for (frame::Draw& draw : pass.draws())
            visitAll(draw.bindings);
        if (auto* dispatch = std::get_if<frame::Dispatch>(&pass.work))
            visitAll(dispatch->bindings);
    }
}

} // namespace

void decodeImages(Context& context) {
    frame::Frame& frame = context.frame;
    std::vector<bool> isRead(context.wantedImages.size());
    std::vector<image::LazyImage> read;
    forEachImageBinding(frame, [&](const frame::Binding&, std::size_t index) {
        if (!isRead[index])
            read.push_back(context.wantedImages[index].image);
        isRead[index] = true;
    });
    image::decodeTogether(read);
    std::vector<std::optional<frame::ImageId>> places(context.wantedImages.size());
    std::unordered_map<const image::Image*, frame::ImageId> ids;
    const auto add = [&](const image::ImagePointer& image) {
        const auto [entry, added] = ids.try_emplace(image.get());
        if (added)
            entry->second =
                frame.images.add(context.scene.pipeline.gammaSpace ? context.stock.unconverted(image) : image);
        return entry->second;
    };
    Diagnostics warnings;
    forEachImageBinding(frame, [&](frame::Binding& binding, std::size_t index) {
        if (!places[index])
            places[index] = add(decodeOrDefault(context, context.wantedImages[index], warnings));
        binding.value = *places[index];
    });
    addEachOnce(frame.notes, warnings);
    omitBlankRenderTextures(context, places);
}

} // namespace shadery::pipeline
