// The reasons that loading has found.
#include "inspect/culled/reasons.h"
#include "scene/absence.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::inspect {
namespace {

using scene::Absence;
using scene::RendererKind;

struct KindRow {
    RendererKind kind;
    std::string_view name;
    /// Why one gives no renderer, if loading has not said.
    std::string_view emptiness;
};

constexpr KindRow kKindRows[] = {
    {RendererKind::Mesh, "mesh", "Its mesh has no triangles."},
    {RendererKind::SkinnedMesh, "skinned-mesh", "Its mesh has no triangles."},
    {RendererKind::Sprite, "sprite", "Its size leaves nothing of the sprite."},
    {RendererKind::SpriteMask, "sprite-mask", "Its custom range holds no sorting order."},
    {RendererKind::Tilemap, "tilemap", "Its tilemap has no tile with a sprite."},
    {RendererKind::Terrain, "terrain", "Its ground is switched off or all holes, and it shows no tree or detail."},
    {RendererKind::Particles, "particles", "Its GameObject has no Particle System."},
    {RendererKind::Line, "line", "It has fewer than two points."},
    {RendererKind::Trail, "trail", "A trail has no points until the running game moves it."},
    {RendererKind::Text, "text",
     "Its text shows no glyph: it is blank or does not fit, or no font here has its characters."},
    {RendererKind::Graphic, "graphic",
     "It gives no triangles: its text is blank, no font here has its characters, or nothing is filled."},
    {RendererKind::Decal, "decal-projector", "Its box is empty."},
    {RendererKind::Other, "other", "It has nothing to draw."},
};

const KindRow& rowOfKind(RendererKind kind) {
    return *std::ranges::find(kKindRows, kind, &KindRow::kind);
}

struct AbsenceRow {
    Absence absence;
    std::string_view name;
    std::string_view message;
    /// In its place if another GameObject is to blame, whose path goes in the braces.
    std::string_view withCause;
};

constexpr AbsenceRow kAbsenceRows[] = {
    {Absence::Inactive, "inactive", "Its GameObject is not active.", "Its ancestor '{}' is not active."},
    {Absence::Unplaced, "no-parent", "Its parent is missing, so its place is unknown.",
     "The parent of its ancestor '{}' is missing, so its place is unknown."},
    {Absence::Disabled, "disabled", "The component is disabled."},
    {Absence::TextDisabled, "disabled", "Its TextMeshPro component is disabled."},
    {Absence::Superseded, "superseded", "Another component of its GameObject draws in its place."},
    {Absence::Unsupported, "unsupported", "Unity may draw it, but Shadery cannot."},
    {Absence::NoMeshFilter, "no-mesh", "Its GameObject has no Mesh Filter."},
    {Absence::NoMesh, "no-mesh", "It has no mesh."},
    {Absence::MissingMesh, "no-mesh", "Its mesh is missing, or cannot be read."},
    {Absence::NoSprite, "no-sprite", "It has no sprite."},
    {Absence::MissingSprite, "no-sprite", "Its sprite is missing, or cannot be read."},
    {Absence::MissingTerrain, "no-mesh", "Its terrain data is missing, or cannot be read."},
    {Absence::NoMaterial, "no-material", "Its list of materials is empty."},
    {Absence::CoarseLod, "lod", "A prefab on a stage or in a scene file shows only LOD 0."},
    {Absence::NoCanvas, "no-canvas", "It is not under a Canvas."},
    {Absence::CanvasDisabled, "canvas-disabled", "Its Canvas is disabled.", "The Canvas of '{}' is disabled."},
    {Absence::CanvasElsewhere, "other-camera", "Its Canvas is for another camera or display."},
    {Absence::CanvasBesideModel, "unsupported", "A prefab's screen canvas is left out beside its other renderers."},
    {Absence::HiddenScrollbar, "inactive", "Its Scroll Rect hides this scrollbar, as all the content fits.",
     "A Scroll Rect hides the scrollbar '{}', as all the content fits."},
    {Absence::ClearGroup, "transparent", "A Canvas Group gives it an alpha of 0."},
    {Absence::ClearMesh, "transparent", "Its alpha is 0, and Cull Transparent Mesh is on."},
    {Absence::Clipped, "clipped", "It lies outside a Rect Mask 2D."},
    {Absence::TooSmall, "clipped", "Its rectangle is too small for any of it, at this size of the picture."},
};

} // namespace

std::string hierarchyPathOf(const scene::Scene& scene, scene::GameObjectId object) {
    // Also ends the path of a GameObject that is its own ancestor.
    constexpr int kMostNames = 64;
    std::string path = scene.gameObjects[object].name;
    object = scene.gameObjects[object].parent;
    for (int names = 1; object != scene::kNoGameObject; object = scene.gameObjects[object].parent) {
        if (++names > kMostNames)
            return ".../" + path;
        path.insert(0, scene.gameObjects[object].name + "/");
    }
    return path;
}

std::string_view nameOfKind(RendererKind kind) {
    return rowOfKind(kind).name;
}

CullReason whyAbsent(const scene::Scene& scene, const scene::RendererSource& source) {
    const auto* row = std::ranges::find(kAbsenceRows, source.absence, &AbsenceRow::absence);
    if (row == std::end(kAbsenceRows))
        return {"empty", std::string(rowOfKind(source.kind).emptiness)};
    if (source.cause == scene::kNoGameObject || row->withCause.empty())
        return {row->name, std::string(row->message)};
    return {row->name, fmt::format(fmt::runtime(row->withCause), hierarchyPathOf(scene, source.cause))};
}

} // namespace shadery::inspect
