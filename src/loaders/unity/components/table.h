// Every kind of Unity component that Shadery knows, and what becomes of it.
#pragma once

#include "loaders/unity/components/reading.h"

namespace shadery::loaders::unity {

/// Adds the component to the scene. Throws InputError.
using ComponentReader = void(Reading& reading, const GameObject& owner, const Component& component);

/// Each is in the file of its name.
ComponentReader readLight2D, readSpriteMask, readSpriteRenderer, readTilemapRenderer;
ComponentReader readCamera, readDecalProjector, readLight, readMeshRenderer, readReflectionProbe, readVolume;

ComponentReader readTextMesh, readTextMeshPro;
ComponentReader readTerrain;
ComponentReader readLineRenderer, readParticleSystemRenderer;

inline constexpr std::string_view kCameraDataScript = "a79441f348de89743a2939f4d699eac1";
inline constexpr std::string_view kDecalProjectorScript = "0777d029ed3dffa4692f417d4aba19ca";
inline constexpr std::string_view kLight2DScript = "073797afb82c5a1438f328866b10b3f0";
inline constexpr std::string_view kLightDataScript = "474bcb49853aa07438625e644c072ee6";
inline constexpr std::string_view kTextMeshProScript = "9541d86e2fd84c1d9990edf0852d74ab";

enum class Support : std::uint8_t {
    Drawn,
    /// Unity's picture of the saved scene has it, and ours does not.
    NotDrawn,
    /// It acts only once the game runs.
    NotRun,
};

struct ComponentKind {
    /// A class's name, or a script's GUID.
    std::string_view type;
    /// Called for those that are enabled and active. One that is drawn and has none is read by another's reader.
    ComponentReader* read = nullptr;
    Support support = Support::Drawn;
    /// Its kind in `not_drawn`, unless it is drawn.
    std::string_view omission;
    /// Whether its reader gets the others too.
    bool readsDisabled = false;
};

inline constexpr ComponentKind kComponentKinds[] = {
    {"Transform"},
    {"RectTransform"},
    {.type = "Camera", .read = readCamera, .readsDisabled = true},
    {kCameraDataScript},
    {"Skybox"},
    {"Light", readLight},
    {kLightDataScript},
    {"MeshRenderer", readMeshRenderer},
    {"SkinnedMeshRenderer", readMeshRenderer},
    {"MeshFilter"},
    {"LODGroup"},
    {"SpriteRenderer", readSpriteRenderer},
    {"SpriteMask", readSpriteMask},
    {"SortingGroup"},
    {"TilemapRenderer", readTilemapRenderer},
    {"Tilemap"},
    {"Grid"},
    {kLight2DScript, readLight2D},
    // `ui/canvases.h` reads these, and the scripts of `ui/scripts.h` and `ui/graphics.h`.
    {"Canvas"},
    {"CanvasGroup"},
    {"CanvasRenderer"},
    {"Terrain", readTerrain},
    {"ParticleSystemRenderer", readParticleSystemRenderer},
    {"ParticleSystem"},
    {"ParticleSystemForceField"},
    {"WindZone"},
    {"LineRenderer", readLineRenderer},
    // Its points are not saved, and it lays none until something moves it.
    {"TrailRenderer"},
    {kDecalProjectorScript, readDecalProjector},
    {"ReflectionProbe", readReflectionProbe},

    {"ParticleRenderer", nullptr, Support::NotDrawn, "particle-system"},
    {"VFXRenderer", nullptr, Support::NotDrawn, "visual-effect"},
    {"SpriteShapeRenderer", nullptr, Support::NotDrawn, "sprite-shape"},
    {"BillboardRenderer", nullptr, Support::NotDrawn, "billboard"},
    {"TextMesh", readTextMesh},
    {kTextMeshProScript, readTextMeshPro},
    {"Projector", nullptr, Support::NotDrawn, "projector"},

    {"172515602e62fb746b5d573b38a5fe58", readVolume},
    {"BoxCollider"},
    {"SphereCollider"},
    {"CapsuleCollider"},
    {"MeshCollider"},
    {"cc4d76f733087744991913c9d19d5274", nullptr, Support::NotDrawn, "lens-flare"},
    {"Animator", nullptr, Support::NotRun, "animation"},
    {"Animation", nullptr, Support::NotRun, "animation"},
    // Every script that has no row of its own.
    {"MonoBehaviour", nullptr, Support::NotRun, "script"},
};

/// Objects of other classes change no picture, and are never parsed.
bool isKnownClass(std::string_view className);

/// Reads the components of every GameObject, and counts those that are not drawn or not run.
void readComponents(Reading& reading);

} // namespace shadery::loaders::unity
