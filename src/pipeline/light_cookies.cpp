#include "pipeline/light_cookies.h"

#include "pipeline/drawing/raster_pass.h"
#include "urp/keywords.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/glm.hpp>

#include <algorithm>

namespace shadery::pipeline {
namespace {

constexpr const char* kMainCookieTexture = "_MainLightCookieTexture";
constexpr const char* kCookieAtlasTexture = "_AdditionalLightsCookieAtlasTexture";

/// URP shrinks all cookies together until they fit, but no further than this, and no side below four texels.
constexpr std::uint32_t kMostCookieDivisor = 17, kSmallestCookie = 4;

/// To where the cookie spans -1 to 1; for a point light, to the axes of its cube.
glm::mat4 worldToCookie(const scene::Light& light) {
    const glm::mat4 toLight = glm::inverse(light.toWorld);
    if (light.type == scene::LightType::Point)
        return toLight;
    if (light.type == scene::LightType::Spot)
        return glm::perspectiveLH_NO(glm::radians(light.spotAngle), 1.F, 0.001F, light.range) * toLight;
    glm::mat4 toCookie(1);
    for (int axis = 0; axis < 2; ++axis) {
        const float size = light.cookie.size[axis];
        toCookie[axis][axis] = 2 / std::copysign(std::max(std::abs(size), 1e-6F), size);
        toCookie[3][axis] = -light.cookie.offset[axis] * toCookie[axis][axis];
    }
    toCookie[2][2] = -2;
    return toCookie * toLight;
}

void setMainCookie(CameraContext& camera) {
    const scene::Light* light = camera.lights.main;
    EngineTexture& texture = camera.globals.textures[kMainCookieTexture] = {.defaultName = "white"};
    auto& uniforms = camera.globals.uniforms;
    if (light == nullptr || !light->cookie.texture.image) {
        uniforms["_MainLightWorldToLight"] = numbersOf(glm::mat4(1));
        uniforms["_MainLightCookieTextureFormat"] = {-1};
        return;
    }
    texture.sampler = light->cookie.texture.sampler;
    texture.image = [&notes = camera.context.frame.notes, image = light->cookie.texture.image] {
        for (const Diagnostic& warning : image.decode().warnings)
            addOnce(notes, warning);
        return image.decode().image;
    };
    uniforms["_MainLightWorldToLight"] = numbersOf(worldToCookie(*light));
    uniforms["_MainLightCookieTextureFormat"] = {static_cast<double>(light->cookie.channels)};
    camera.globals.keywords.insert(urp::keyword::kLightCookies);
}

bool isCubeCookie(const scene::Cookie& cookie) {
    return cookie.texture.image.header().shape == image::ImageShape::Cube;
}

/// A cube is unfolded to an octahedral square of twice its side.
frame::Size cookieTileSize(const scene::Cookie& cookie, std::uint32_t divisor) {
    const image::Image& header = cookie.texture.image.header();
    const std::uint32_t factor = isCubeCookie(cookie) ? 2 : 1;
    return {std::max(header.width * factor / divisor, kSmallestCookie),
            std::max(header.height * factor / divisor, kSmallestCookie)};
}

/// By the header of each cookie's image, which lights may share.
using CookieTiles = std::map<const image::Image*, frame::Rect>;

/// In rows. `cookies` are the tallest first, and those that find no room are left out.
CookieTiles packCookies(std::span<const scene::Cookie* const> cookies, std::uint32_t side, std::uint32_t divisor) {
    CookieTiles tiles;
    std::uint32_t left = 0, bottom = 0, top = 0;
    for (const scene::Cookie* cookie : cookies) {
        frame::Rect tile{left, bottom, cookieTileSize(*cookie, divisor)};
        if (left + tile.size.width > side)
            tile = {0, top, tile.size};
        if (!tile.liesWithin({side, side}))
            continue;
        tiles[&cookie->texture.image.header()] = tile;
        left = tile.x + tile.size.width;
        bottom = tile.y;
        top = std::max(top, tile.y + tile.size.height);
    }
    return tiles;
}

CookieTiles layOutCookies(std::span<const scene::Cookie* const> cookies, std::uint32_t side) {
    CookieTiles tiles;
    for (std::uint32_t divisor = 1; divisor <= kMostCookieDivisor && tiles.size() < cookies.size(); ++divisor)
        tiles = packCookies(cookies, side, divisor);
    return tiles;
}

/// One for each image, the tallest first.
std::vector<const scene::Cookie*> distinctCookies(const Lights& lights) {
    std::vector<const scene::Cookie*> cookies;
    std::set<const image::Image*> seen;
    for (const scene::Light* light : lights.additional)
        if (const image::LazyImage& image = light->cookie.texture.image; image && seen.insert(&image.header()).second)
            cookies.push_back(&light->cookie);
    std::ranges::stable_sort(cookies, std::greater(),
                             [](const scene::Cookie* cookie) { return cookieTileSize(*cookie, 1).height; });
    return cookies;
}

/// It is just large enough for the tiles. Returns that size.
glm::vec2 drawCookieAtlas(CameraContext& camera, std::span<const scene::Cookie* const> cookies,
                          const CookieTiles& tiles) {
    frame::Size size;
    for (const auto& [header, tile] : tiles)
        size = {std::max(size.width, tile.x + tile.size.width), std::max(size.height, tile.y + tile.size.height)};
    const urp::CookieFormat format = camera.settings.cookieFormat;
    const bool isGrey = format <= urp::CookieFormat::GrayscaleHigh;
    const frame::TextureId atlas = camera.context.frame.textures.add({.name = kCookieAtlasTexture, .size = size});
    RasterPass pass(camera, "LightCookies", frame::Role::Intermediate, {.colors = {{{atlas}, glm::vec4(0)}}});
    pass.globals.uniforms["_AtlasIsGrey"] = {isGrey ? 1.0 : 0.0};
    pass.globals.uniforms["_AtlasIsHighRange"] = {format == urp::CookieFormat::ColorHdr ? 1.0 : 0.0};
    for (const scene::Cookie* cookie : cookies) {
        const auto tile = tiles.find(&cookie->texture.image.header());
        if (tile == tiles.end())
            continue;
        const scene::Values values = {
            {"_Cookie", image::Texture{cookie->texture.image, clampedSampler(image::Filter::Bilinear)}},
            {"_CookieChannels", Numbers{static_cast<double>(cookie->channels)}}};
        const shaderlab::Keywords keywords =
            isCubeCookie(*cookie) ? shaderlab::Keywords{"CUBE"} : shaderlab::Keywords{};
        pass.drawFullScreen(camera.context.stock.material("CopyCookie", values, keywords), tile->second);
    }
    pass.finish();
    camera.globals.setTexture(kCookieAtlasTexture, atlas, image::Filter::Bilinear);
    camera.globals.uniforms["_AdditionalLightsCookieAtlasTextureFormat"] = {
        static_cast<double>(isGrey ? scene::Cookie::Channels::Red : scene::Cookie::Channels::Color)};
    return {size.width, size.height};
}

/// Scale and offset, between the centres of the outermost texels, so that no filter reads the next tile.
glm::vec4 cookieRect(const frame::Rect& tile, const glm::vec2& atlasSize) {
    return {(glm::vec2(tile.size.width, tile.size.height) - 1.F) / atlasSize,
            (glm::vec2(tile.x, tile.y) + 0.5F) / atlasSize};
}

void setAdditionalCookies(CameraContext& camera) {
    const std::vector<const scene::Cookie*> cookies = distinctCookies(camera.lights);
    const CookieTiles tiles = layOutCookies(cookies, camera.settings.cookieResolution);
    if (tiles.size() < cookies.size())
        camera.context.note("pipeline-setting"_rule, "the cookie atlas is full, so URP leaves some cookies out");
    if (tiles.empty()) {
        camera.globals.textures[kCookieAtlasTexture] = {.defaultName = "white"};
        return;
    }
    const glm::vec2 atlasSize = drawCookieAtlas(camera, cookies, tiles);
    auto& uniforms = camera.globals.uniforms;
    std::array<std::uint32_t, kMostLights / 32> enabled{};
    for (std::size_t index = 0; index < camera.lights.additional.size(); ++index) {
        const scene::Light& light = *camera.lights.additional[index];
        const image::LazyImage& image = light.cookie.texture.image;
        const auto tile = image ? tiles.find(&image.header()) : tiles.end();
        const bool hasTile = tile != tiles.end();
        enabled[index / 32] |= (hasTile ? 1U : 0U) << index % 32;
        appendNumbers(uniforms["_AdditionalLightsWorldToLights"], hasTile ? worldToCookie(light) : glm::mat4(0));
        appendNumbers(uniforms["_AdditionalLightsCookieAtlasUVRects"],
                      hasTile ? cookieRect(tile->second, atlasSize) : glm::vec4(0));
        uniforms["_AdditionalLightsLightTypes"].push_back(unityNumberOf(light.type));
    }
    for (const std::uint32_t bits : enabled)
        uniforms["_AdditionalLightsCookieEnableBits"].push_back(floatWithBits(bits));
    camera.globals.keywords.insert(urp::keyword::kLightCookies);
}

} // namespace

void setUpCookies(CameraContext& camera) {
    if (camera.settings.lightCookies) {
        setMainCookie(camera);
        setAdditionalCookies(camera);
    } else if (std::ranges::any_of(camera.culled.lights, [](const scene::Light& light) {
                   return static_cast<bool>(light.cookie.texture.image);
               })) {
        camera.context.note("pipeline-setting"_rule,
                            "the URP asset has Light Cookies off, so no light shows its cookie");
    }
}

} // namespace shadery::pipeline
