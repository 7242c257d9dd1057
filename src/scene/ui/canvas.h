// A canvas with all that is active under it, before the picture's size is known.
#pragma once

#include "scene/renderer.h"
#include "scene/ui/graphic.h"
#include "scene/ui/layout.h"

namespace shadery::scene::ui {

/// What a Canvas says of the graphics under it, whether it is the root or is nested.
struct Canvas {
    /// One that is not hides them.
    bool isEnabled = true;
    Layer layer = 0;
    /// With these it is sorted by itself, and the masks around it do not reach in. The root has them.
    std::optional<SortKeys> sortKeys;
    std::uint32_t channels = 0;
    /// Without one, as the canvas around it.
    std::optional<bool> isPixelPerfect;
};

/// Shadow and Outline: copies of the mesh behind it.
struct Shadow {
    std::vector<glm::vec2> offsets;
    glm::vec4 color{0, 0, 0, 1};
    bool takesAlpha = true;
};

/// The second uv set becomes each vertex's x and y.
struct PositionAsUv {};

using MeshEffect = std::variant<Shadow, PositionAsUv>;

struct StencilMask {
    bool showsGraphic = true;
};

struct RectMask {
    /// Left, bottom, right and top.
    glm::vec4 padding{0};
    glm::vec2 softness{0};
};

struct CanvasGroup {
    float alpha = 1;
    bool ignoresParents = false;
};

struct Node {
    std::string name;
    GameObjectId gameObject = kNoGameObject;
    NodeId parent = kNoNode;
    std::vector<NodeId> children;
    RectTransform transform;
    /// Where the scene's renderers and lights took it to be.
    glm::mat4 savedToWorld{1};
    std::optional<Canvas> canvas;
    std::optional<CanvasGroup> group;

    GraphicPointer graphic;
    SourceId source = kNoSource;
    /// The colour of its CanvasRenderer, which widgets set.
    glm::vec4 tint{1};
    bool isMaskable = true;
    bool cullsTransparent = false;
    std::vector<MeshEffect> effects;
    std::optional<StencilMask> stencilMask;
    std::optional<RectMask> rectMask;

    bool ignoresLayout = false;
    std::vector<LayoutElement> layoutElements;
    std::optional<LayoutGroup> layoutGroup;
    std::array<ContentFit, 2> contentFit{};
    AspectFit aspectFit = AspectFit::None;
    float aspectRatio = 1;
    std::optional<Scrollbar> scrollbar;
    std::optional<ScrollView> scrollView;
};

struct Scaler {
    /// In the order of Unity's numbers.
    enum class Match : std::uint8_t { WidthOrHeight, Expand, Shrink };

    /// Serves if there is no reference resolution.
    float factor = 1;
    std::optional<glm::vec2> referenceResolution;
    Match match = Match::WidthOrHeight;
    /// 0 follows the width, and 1 the height.
    float heightWeight = 0;
    float referencePixelsPerUnit = 100;
};

struct Tree {
    /// In the order of drawing: each comes before its children. The first is the root, which has a canvas.
    std::vector<Node> nodes;
    RenderMode mode = RenderMode::World;
    /// For RenderMode::Camera: an index into the scene's cameras.
    std::size_t camera = 0;
    float planeDistance = 100;
    Scaler scaler;
    /// Whether vertex colours stay sRGB in a linear project, for the shader to convert.
    bool keepsGammaColors = false;
};

} // namespace shadery::scene::ui
