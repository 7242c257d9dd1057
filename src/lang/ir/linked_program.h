// A variant's stages once they are known to be sound and to fit together, with all that a back end would otherwise have
// to decide. It points into the modules of its entry points.
#pragma once

#include "base/stage.h"
#include "lang/ir/reflection.h"
#include "lang/ir/signature.h"

#include <unordered_map>

namespace shadery::ir {

/// What a stage hands to the next. A varying's port is its place in the list, patch constants after the others.
struct Varyings {
    Slots perVertex;
    Slots perPatch;
    /// A hull stage's output control points.
    std::uint32_t controlPoints = 0;
};

/// What the attributes of an entry point say. Each stage has only its own.
struct StageSettings {
    enum class Domain : std::uint8_t { Triangle, Quad, Isoline };
    enum class Partitioning : std::uint8_t { Integer, PowerOfTwo, FractionalEven, FractionalOdd };
    enum class Topology : std::uint8_t { Clockwise, Anticlockwise, Line, Point };

    Domain domain = Domain::Triangle;
    Partitioning partitioning = Partitioning::Integer;
    Topology topology = Topology::Clockwise;
    std::optional<double> largestFactor;
    /// A hull stage's control points, or the most vertices that a geometry stage emits.
    std::uint32_t outputVertices = 0;
    std::uint32_t geometryInstances = 1;
    bool testsDepthEarly = false;
    std::array<std::uint32_t, 3> groupSize{};
};

/// Where the globals that a stage reaches are, as indices into Reflection::resources.
struct StageBindings {
    struct Uniform {
        std::uint32_t binding = 0;
        std::uint32_t offset = 0;
    };

    std::unordered_map<const Variable*, Uniform> uniforms;
    /// Textures, samplers and arrays of them, with the type that each is used as: a plain `sampler` may be several.
    std::map<std::pair<const Variable*, const Type*>, std::uint32_t> handles;
    std::unordered_map<const Variable*, std::uint32_t> buffers;
    /// A buffer's hidden counter is a buffer of its own, named "NAME.counter".
    std::unordered_map<const Variable*, std::uint32_t> counters;
};

/// A use of a texture, a sampler or a derivative that is left after optimising.
struct LiveUse {
    Location location;
    std::string_view name;
    bool isFragmentOnly = false;
    /// Null unless it is a texture's method.
    const Method* method = nullptr;
    /// The globals, however they came here. A legacy sampler is both. Null for none, or for no single one.
    const Variable* texture = nullptr;
    const Variable* sampler = nullptr;
    bool isChosenAtRunTime = false;
    /// The texture or the sampler is a variable that was never given one.
    bool isNeverSet = false;
    bool measuresBuffer = false;
};

struct LinkedStage {
    Stage stage = Stage::Vertex;
    const SourceMap* sources = nullptr;
    StageSettings settings;
    Signature entry;
    /// A hull stage's patch constant function. In any other stage its function is null.
    Signature patch;
    Varyings incoming;
    Varyings outgoing;
    /// How many vertices the stage is given at once; 0 for a single one that is no array.
    std::uint32_t inputVertices = 0;
    /// The vertices in each primitive of a geometry stage's stream.
    std::uint32_t emittedPrimitive = 0;
    StageBindings bindings;
    /// Empty if the stage was too long to follow.
    std::vector<LiveUse> liveUses;
};

struct LinkedProgram {
    /// In pipeline order.
    std::vector<LinkedStage> stages;
    Reflection reflection;
};

} // namespace shadery::ir
