// The part of Assets that reads `.renderTexture` files.
#include "scene/render_texture.h"

#include "base/limits.h"
#include "image/texels.h"
#include "loaders/unity/assets.h"
#include "loaders/unity/texture_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace shadery::loaders::unity {
namespace {

using NumberedTargetFormat = std::pair<int, scene::TargetFormat>;
using Target = scene::TargetFormat;

/// By GraphicsFormat. The order of channels in memory makes no difference to a shader.
constexpr NumberedTargetFormat kGraphicsFormats[] = {
    {0, Target::Depth},      {4, Target::Rgba8Srgb},  {5, Target::R8},
    {6, Target::Rg8},        {8, Target::Rgba8},      {24, Target::Rgba16},
    {45, Target::R16Float},  {46, Target::Rg16Float}, {48, Target::Rgba16Float},
    {49, Target::R32Float},  {50, Target::Rg32Float}, {52, Target::Rgba32Float},
    {57, Target::Rgba8Srgb}, {59, Target::Rgba8},     {74, Target::Rg11B10Float},
    {75, Target::Rgb10A2},   {78, Target::Rgb10A2}};

/// By RenderTextureFormat, which files had before Unity 2019.
constexpr NumberedTargetFormat kOlderTargetFormats[] = {
    {0, Target::Rgba8},     {1, Target::Depth},        {2, Target::Rgba16Float}, {8, Target::Rgb10A2},
    {10, Target::Rgba16},   {11, Target::Rgba32Float}, {12, Target::Rg32Float},  {13, Target::Rg16Float},
    {14, Target::R32Float}, {15, Target::R16Float},    {16, Target::R8},         {22, Target::Rg11B10Float}};

std::optional<Target> targetFormatOf(const Yaml& fields) {
    using Formats = std::span<const NumberedTargetFormat>;
    const bool isOlder = fields["serializedVersion"].integer(1) < 3;
    const Formats formats = isOlder ? Formats(kOlderTargetFormats) : Formats(kGraphicsFormats);
    const auto found = std::ranges::find(formats, fields["m_ColorFormat"].integer(), &NumberedTargetFormat::first);
    if (found == formats.end())
        return std::nullopt;
    return isOlder && found->second == Target::Rgba8 && fields["m_SRGB"].flag() ? Target::Rgba8Srgb : found->second;
}

std::uint32_t targetSideOf(const Yaml& field) {
    const std::int64_t side = field.wideInteger(256);
    if (side < 1)
        field.fail("bad-value"_rule, fmt::format("the render texture has a width or height of {}", side));
    if (std::cmp_greater(side, limits::kPictureSide))
        field.fail("limit"_rule,
                   fmt::format("a render texture's side of {} is over the limit of {}", side, limits::kPictureSide));
    return static_cast<std::uint32_t>(side);
}

/// Its warning is given only if a draw reads it.
image::LazyImage blankTargetImage(const Path& file, std::uint32_t width, std::uint32_t height) {
    const image::Image header{
        .name = file.stem().string(), .format = image::TexelFormat::Linear8, .width = width, .height = height};
    const Diagnostic warning{Severity::Warning, "not-drawn"_rule,
                             fmt::format("render texture '{}' is read before any camera has drawn into it, so it is "
                                         "black; in Unity it holds what a script or the frame before left",
                                         header.name),
                             wholeFile(file)};
    return std::make_shared<const image::LazyImage::Source>(header, [header, warning] {
        image::Image blank =
            image::blankImage(header.name, header.shape, header.format, {header.width, header.height, 1});
        return image::DecodedImage{std::make_shared<const image::Image>(std::move(blank)), {warning}};
    });
}

} // namespace

std::shared_ptr<const scene::RenderTexture> Assets::renderTexture(const Path& file) {
    if (const auto known = renderTextures_.find(file); known != renderTextures_.end())
        return known->second;
    const Yaml& fields = text(file).parseClass("RenderTexture");
    if (!fields)
        throw InputError("bad-value"_rule, "it holds no render texture", wholeFile(file));
    constexpr int kFlat = 2;
    if (fields["m_Dimension"].integer(kFlat) != kFlat)
        fields["m_Dimension"].fail("not-drawn"_rule, "only a script can fill a render texture that is not 2D");
    const std::optional<Target> format = targetFormatOf(fields);
    if (!format)
        note(Severity::Warning, "approximated"_rule,
             fmt::format("the format of render texture '{}' is drawn as four halves", file.stem().string()),
             fields["m_ColorFormat"].span());

    const std::uint32_t width = targetSideOf(fields["m_Width"]), height = targetSideOf(fields["m_Height"]);
    const Yaml& sampling = fields["m_TextureSettings"];
    scene::RenderTexture texture{
        .blank = {blankTargetImage(file, width, height),
                  samplerOf(sampling["m_FilterMode"],
                            {&sampling["m_WrapU"], &sampling["m_WrapV"], &sampling["m_WrapW"]})},
        .format = format.value_or(Target::Rgba16Float),
        .samples = static_cast<int>(urp::settingNamed("msaa").clamp(fields["m_AntiAliasing"].integer(1))),
        .hasDepthBuffer = fields["m_DepthStencilFormat"].integer(fields["m_DepthFormat"].integer(1)) != 0};
    // Unity gives mips neither to a texture with MSAA nor to depth.
    if (fields["m_MipMap"].flag() && fields["m_GenerateMips"].flag(true) && texture.samples == 1 &&
        texture.format != Target::Depth)
        texture.mips = std::bit_width(std::max(width, height));
    return renderTextures_[file] = std::make_shared<const scene::RenderTexture>(std::move(texture));
}

} // namespace shadery::loaders::unity
