// What the analyses learn about a pass, over all its variants. It outlives the typed programs, and rules read it.
#pragma once

#include "base/stage.h"
#include "compiler/shader.h"
#include "compiler/sources.h"
#include "lint/flow/cell.h"
#include "source/source_map.h"

#include <map>
#include <optional>

namespace shadery::hlsl {
struct LexedText;
}

namespace shadery::lint {

/// A place in the user's own text.
struct Site {
    const SourceFile* file = nullptr;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    /// For a token of a macro's body, the macro's use. None for a place in a package.
    static Site of(const SourceMap& sources, Location location);

    explicit operator bool() const { return file != nullptr; }
    bool operator==(const Site& other) const { return file == other.file && offset == other.offset; }
    auto operator<=>(const Site& other) const { return std::tie(file, offset) <=> std::tie(other.file, other.offset); }
    Span span() const;
};

/// Each says what an event's `name`, `cause` and `number` are.
enum class EventKind : std::uint8_t {
    /// An intrinsic, or a texture that is sampled; the branch that neighbouring pixels may take differently.
    DivergentDerivative,
    DivergentSample,
    /// The texture; what makes its coordinate jump.
    JumpingSample,
    /// `fmod` or `%`.
    SignedRemainder,
    /// The variable, and its declaration. The traits say what it holds.
    HalfQuantity,
    /// The number.
    HalfConstant,
    /// The operation that needs its operand to be above 0, such as `/` or `rsqrt`.
    FlushedGuard,
    /// The texture. There is a cause if its blue channel shows.
    RawNormal,
    ZeroFactor,
    /// The number of the edge; the traits are the corners that it depends on, as bits. The name is "tri" or "quad".
    UnevenEdge,
    /// The variable, and its declaration. The number is 1 if some paths do write it.
    UnsetValue,
    /// The uniform.
    UniformWrite,
    /// A uniform that is read; its declaration is the site.
    IgnoredInitializer,
    /// A material property that is read from another buffer than UnityPerMaterial; its declaration is the site.
    LooseProperty,
    /// A member of UnityPerMaterial that is read, but that no property fills; its declaration is the site.
    ForeignMember,
    /// `unity_ObjectToWorld` or its inverse, in an instanced variant.
    UninstancedMatrix,
    /// The instance's index is needed before it is set up.
    MissingInstanceSetup,
    /// The field in which the index was not handed on; the site is its variable.
    MissingInstanceTransfer,
    /// The camera's depth or opaque texture, if what is read shows.
    CameraTexture,
    /// One of URP's lighting and fog functions; one for shadows only if its result shows.
    LibraryCall,
    /// The call that chose the cascade.
    VertexCascade,
    Discard,
    /// The number of copies of the body, with those of the unrolled loops around it.
    UnrolledLoop,
    /// The buffer; the bytes that another order would save.
    PaddedBuffer,
    /// The macro that an entry point or its struct lacks, or with the number 1 has too late.
    MissingStereoMacro,
    /// The declaration of a per-instance property.
    InstancedProperty,
};

struct Event {
    EventKind kind = EventKind::Discard;
    Site site;
    std::string name;
    Site cause;
    double number = 0;
    std::uint32_t traits = 0;
    Stage stage = Stage::Fragment;
    /// Of the first variant in which it happened, without those of the pass's first variant.
    shaderlab::Keywords keywords;
};

/// The uniforms and vertex attributes that a pass's positions may depend on, each with a bit.
class InputNames {
public:
    /// Shared by all names past the 63rd.
    static constexpr std::uint64_t kOverflow = std::uint64_t{1} << 63;

    std::uint64_t bitOf(std::string_view name);
    std::vector<std::string> namesOf(std::uint64_t bits) const;

private:
    std::vector<std::string> names_;
};

inline constexpr std::string_view kMaterialBuffer = "UnityPerMaterial";

/// One form of UnityPerMaterial.
struct MaterialLayout {
    /// Each member's name and size, in order.
    std::vector<std::pair<std::string, std::uint32_t>> members;
    Site site;
    shaderlab::Keywords keywords;
};

struct PassFacts {
    const compiler::Pass* pass = nullptr;
    std::optional<compiler::Surroundings> surroundings;
    /// Of its `Pass` in the shader's text, unless it is borrowed.
    std::size_t offset = 0;
    /// Whether it comes from another shader, through UsePass or Fallback. Then only its first variant is known.
    bool isBorrowed = false;
    /// Whether it belongs to a SubShader that is never drawn.
    bool isSpare = false;

    /// Each once, in the order of the variants and of execution.
    std::vector<Event> events;
    /// False if some variant was too long to follow to its end.
    bool isComplete = true;

    bool usesUrp = false;
    Site vertexFunction;
    Site fragmentFunction;
    /// What the clip position depends on in any variant, and its samples in the first.
    Cell position = constantCell(0);
    std::vector<float> positionSamples;
    InputNames inputNames;

    std::vector<MaterialLayout> layouts;
    /// The textures that any variant reads.
    std::set<std::string> textures;

    /// A hash of the code of each variant that was compiled.
    std::map<shaderlab::Keywords, std::uint64_t> fingerprints;
    /// Those of the variants that the walker has run.
    std::set<std::uint64_t> followed;
    shaderlab::Keywords firstVariant;
    /// The keywords that the preprocessor looked at, in a package or not.
    shaderlab::Keywords consulted;
    /// The code blocks and include files of the user's own that some variant reads.
    std::vector<const hlsl::LexedText*> ownTexts;
    /// The words of each `#pragma` that stands behind a plain `#include`.
    std::map<Site, std::vector<std::string>> ignoredPragmas;

    /// Keeps the event unless its like is known, or it is in a package.
    void record(Event event, const shaderlab::Keywords& variant);
    std::vector<const Event*> eventsOf(EventKind kind) const;
    shaderlab::Keywords beyondFirst(const shaderlab::Keywords& variant) const;
    bool declares(std::string_view keyword) const;

private:
    std::set<std::tuple<EventKind, Site, Site, std::string>> recorded_;
};

} // namespace shadery::lint
