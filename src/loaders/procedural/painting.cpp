#include "loaders/procedural/painting.h"

#include "image/color.h"
#include "image/texels.h"
#include "workspace/all_cores.h"

namespace shadery::loaders {

image::Image paint(image::TexelFormat format, std::uint32_t side, const std::function<glm::vec4(glm::vec2)>& valueAt) {
    image::Image image = image::blankImage("", image::ImageShape::Flat, format, {side, side, 1});
    workspace::onAllCores(side, [&](std::size_t row) {
        const auto y = static_cast<std::uint32_t>(row);
        for (std::uint32_t x = 0; x < side; ++x)
            image::writeTexel(image, {x, y, 0}, valueAt((glm::vec2(x, y) + 0.5F) / static_cast<float>(side)));
    });
    return image;
}

image::Image normalsFromHeights(const image::Image& heights, float depth) {
    const auto side = static_cast<int>(heights.width);
    return paint(image::TexelFormat::Linear8, heights.width, [&](glm::vec2 uv) {
        const glm::ivec2 texel = uv * static_cast<float>(side);
        const auto heightAt = [&](glm::ivec2 place) { return image::readTexel(heights, {(place + side) % side, 0}).w; };
        const auto slopeAlong = [&](glm::ivec2 step) {
            return (heightAt(texel + step) - heightAt(texel - step)) * depth * static_cast<float>(side) / 2;
        };
        return glm::vec4(0.5F + 0.5F * glm::normalize(glm::vec3(-slopeAlong({1, 0}), -slopeAlong({0, 1}), 1)), 1);
    });
}

glm::vec3 paintColor(std::uint32_t hex) {
    return image::srgbToLinear(glm::vec3(hex >> 16, (hex >> 8) & 255, hex & 255) / 255.0F);
}

} // namespace shadery::loaders
