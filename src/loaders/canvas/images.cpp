#include "loaders/canvas/images.h"

#include "image/texels.h"
#include "loaders/canvas/image_meshes.h"

#include <algorithm>

namespace shadery::loaders::canvas {
namespace {

const image::ImagePointer& whiteCanvasImage() {
    static const image::ImagePointer white = [] {
        image::Image made = image::blankImage("white", image::ImageShape::Flat, image::TexelFormat::Linear8, {4, 4, 1});
        std::ranges::fill(made.levels.front().edit(), std::uint8_t{255});
        return std::make_shared<const image::Image>(std::move(made));
    }();
    return white;
}

/// Without a texture of its own, an image shows its material's, or else white.
std::vector<scene::ui::GraphicPart> imagePartsOf(const ImageLook& look, geometry::Mesh mesh, image::Texture texture) {
    mesh.colors.assign(mesh.positions.size(), look.color);
    std::vector<scene::ui::GraphicPart> parts;
    parts.push_back({std::move(mesh), look.material});
    const auto saved = look.material->values.find("_MainTex");
    const auto* own = saved != look.material->values.end() ? std::get_if<image::Texture>(&saved->second) : nullptr;
    if (texture.image)
        parts.front().properties["_MainTex"] = std::move(texture);
    else if (own == nullptr || !own->image)
        parts.front().properties["_MainTex"] = image::Texture{.image = whiteCanvasImage()};
    return parts;
}

class ImageGraphic final : public scene::ui::Graphic {
public:
    ImageGraphic(ImageLook look, SpriteImage image) : look_(std::move(look)), image_(std::move(image)) {}

    std::vector<scene::ui::GraphicPart> parts(const scene::ui::GraphicPlace& place) const override {
        if (!image_.sprite)
            return imagePartsOf(look_, rectangleMesh(place.rect, {.size = {1, 1}}), {});
        return imagePartsOf(look_, spriteImageMesh(image_, place), image_.sprite->texture);
    }

    float preferredSize(const scene::ui::GraphicPlace& place, int axis) const override {
        if (!image_.sprite)
            return 0;
        const scene::Sprite& sprite = *image_.sprite;
        const bool stretches = image_.type == SpriteImage::Type::Sliced || image_.type == SpriteImage::Type::Tiled;
        const float pixels = stretches ? sprite.border[axis] + sprite.border[axis + 2] : sprite.size()[axis];
        return pixels * place.referencePixelsPerUnit / sprite.pixelsPerUnit;
    }

private:
    ImageLook look_;
    SpriteImage image_;
};

class RawImageGraphic final : public scene::ui::Graphic {
public:
    RawImageGraphic(ImageLook look, image::Texture texture, const scene::ui::Rect& uv)
        : look_(std::move(look)), texture_(std::move(texture)), uv_(uv) {}

    std::vector<scene::ui::GraphicPart> parts(const scene::ui::GraphicPlace& place) const override {
        return imagePartsOf(look_, rectangleMesh(place.rect, uv_), texture_);
    }

private:
    ImageLook look_;
    image::Texture texture_;
    scene::ui::Rect uv_;
};

} // namespace

scene::ui::GraphicPointer makeImage(ImageLook look, SpriteImage image) {
    return std::make_shared<const ImageGraphic>(std::move(look), std::move(image));
}

scene::ui::GraphicPointer makeRawImage(ImageLook look, image::Texture texture, const scene::ui::Rect& uv) {
    return std::make_shared<const RawImageGraphic>(std::move(look), std::move(texture), uv);
}

} // namespace shadery::loaders::canvas
