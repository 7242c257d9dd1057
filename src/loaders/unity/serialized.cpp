#include "loaders/unity/serialized.h"

#include "geometry/geometry.h"
#include "loaders/unity/compressed_mesh.h"
#include "loaders/unity/raw_data.h"
#include "loaders/unity/serialized_deformers.h"

#include <algorithm>
#include <array>

namespace shadery::loaders::unity {
namespace {

using project::Yaml;

/// The bones that the weights are for follow it, as the last.
constexpr std::size_t kWeightChannel = 12;

/// A vertex's channels are interleaved within each stream, and the streams follow each other.
std::vector<std::vector<glm::vec4>> readChannels(const Yaml& vertexData) {
    const RawData data(vertexData["_typelessdata"]);
    const std::size_t count = boundedCount(vertexData["m_VertexCount"], data.size());
    const auto width = [](const Yaml& channel) { return std::min(channel["dimension"].integer() & 15, 4); };
    const auto format = [](const Yaml& channel) {
        return boundedCount(channel["format"], std::size(kScalarBytes) - 1);
    };
    std::array<std::size_t, 4> strides{}, starts{};
    for (const Yaml& channel : vertexData["m_Channels"].children)
        strides[boundedCount(channel["stream"], 3)] += width(channel) * kScalarBytes[format(channel)];
    for (std::size_t stream = 1; stream < starts.size(); ++stream)
        starts[stream] = (starts[stream - 1] + strides[stream - 1] * count + 15) / 16 * 16;

    std::vector<std::vector<glm::vec4>> channels;
    for (const Yaml& channel : vertexData["m_Channels"].children) {
        std::vector<glm::vec4>& values = channels.emplace_back();
        const int components = width(channel);
        const auto scalar = static_cast<Scalar>(format(channel));
        const std::size_t stream = channel["stream"].integer(), offset = boundedCount(channel["offset"], 255);
        values.resize(components > 0 ? count : 0, glm::vec4(0, 0, 0, channels.size() > kWeightChannel ? 0 : 1));
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex)
            for (int component = 0; component < components; ++component)
                values[vertex][component] =
                    data.scalar(starts[stream] + vertex * strides[stream] + offset, scalar, component);
    }
    return channels;
}

void readSubMeshes(const Yaml& fields, geometry::Mesh& mesh) {
    const std::size_t bytes = fields["m_IndexFormat"].flag() ? 4 : 2;
    const RawData data = isCompressedMesh(fields) ? RawData(fields, unpackIndices(fields["m_CompressedMesh"], bytes))
                                                  : RawData(fields["m_IndexBuffer"]);
    for (const Yaml& part : fields["m_SubMeshes"].children) {
        if (part["topology"].integer() != 0)
            part.fail("unsupported"_rule, "the mesh is not made of triangles");
        const std::size_t first = boundedCount(part["firstByte"], data.size());
        const std::size_t count = boundedCount(part["indexCount"], data.size() - mesh.indices.size()) / 3 * 3;
        const std::size_t base = boundedCount(part["baseVertex"], mesh.positions.size());
        mesh.subMeshes.push_back({static_cast<std::uint32_t>(mesh.indices.size()), static_cast<std::uint32_t>(count)});
        for (std::size_t at = first; at < first + count * bytes; at += bytes) {
            const std::size_t index = base + (bytes == 4 ? data.read<std::uint32_t>(at) : data.read<std::uint16_t>(at));
            if (index >= mesh.positions.size())
                part.fail("bad-value"_rule, "an index is beyond the mesh's vertices");
            mesh.indices.push_back(static_cast<std::uint32_t>(index));
        }
    }
}

} // namespace

geometry::Mesh readSerializedMesh(const Yaml& fields) {
    constexpr int kOldestVersion = 9;
    constexpr std::size_t kFirstUvChannel = 4, kChannels = 14;
    if (fields["serializedVersion"].integer() < kOldestVersion ||
        fields["m_VertexData"]["m_Channels"].children.size() > kChannels)
        fields.fail("unsupported"_rule, "this is not a mesh in the format of Unity 2018 or later");
    std::vector<std::vector<glm::vec4>> channels =
        isCompressedMesh(fields) ? unpackChannels(fields["m_CompressedMesh"]) : readChannels(fields["m_VertexData"]);
    channels.resize(kChannels);
    geometry::Mesh mesh{.name = fields["m_Name"].text,
                        .positions = {channels[0].begin(), channels[0].end()},
                        .normals = {channels[1].begin(), channels[1].end()},
                        .tangents = channels[2],
                        .colors = channels[3],
                        .uvSets = {channels.begin() + kFirstUvChannel, channels.begin() + kWeightChannel}};
    mesh.deformers = readSerializedDeformers(fields, mesh.positions.size(), channels[kWeightChannel], channels.back());
    while (!mesh.uvSets.empty() && mesh.uvSets.back().empty())
        mesh.uvSets.pop_back();
    for (std::vector<glm::vec4>& set : mesh.uvSets)
        set.resize(mesh.positions.size(), glm::vec4(0, 0, 0, 1));
    readSubMeshes(fields, mesh);
    if (mesh.indices.empty())
        fields.fail("bad-value"_rule, "the mesh holds no triangles");
    mesh.bounds = geometry::boundsOf(mesh.positions);
    return mesh;
}

} // namespace shadery::loaders::unity
