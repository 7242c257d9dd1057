// Writes graph files in Unity's format.
#pragma once

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::test {

/// An output of a node.
struct Port {
    std::string node;
    int slot = 0;
};

struct SavedSlot {
    /// The class, without "MaterialSlot".
    std::string type;
    int id = 0;
    bool isInput = true;
    /// JSON members, such as `"m_Value": 2`.
    std::string fields;
};

/// In every `fields`, an apostrophe stands for a double quote.
class GraphBuilder {
public:
    /// Settings of the UniversalTarget and its sub target, and further members of the GraphData.
    std::string target, subTarget, graph;
    std::string subTargetType = "UniversalUnlitSubTarget";

    /// Gives its id.
    std::string addObject(std::string_view type, std::string fields) {
        std::ranges::replace(fields, '\'', '"');
        objects_.push_back(
            fmt::format("{{\n    \"m_Type\": \"UnityEditor.ShaderGraph.{}\", \"m_ObjectId\": \"id{}\"{}\n}}\n", type,
                        objects_.size(), fields.empty() ? "" : ",\n    " + fields));
        return fmt::format("id{}", objects_.size() - 1);
    }

    std::string addNode(std::string_view type, const std::string& fields = "",
                        const std::vector<SavedSlot>& slots = {}) {
        std::vector<std::string> ids;
        for (const SavedSlot& slot : slots)
            ids.push_back(
                addObject(slot.type + "MaterialSlot",
                          with(fmt::format("'m_Id': {}, 'm_SlotType': {:d}", slot.id, !slot.isInput), slot.fields)));
        return nodes_.emplace_back(addObject(type, with("'m_Slots': " + references(ids), fields)));
    }

    void connect(const Port& from, const std::string& node, int slot) {
        edges_.push_back(fmt::format("{{'m_OutputSlot': {{'m_Node': {}, 'm_SlotId': {}}}, "
                                     "'m_InputSlot': {{'m_Node': {}, 'm_SlotId': {}}}}}",
                                     reference(from.node), from.slot, reference(node), slot));
    }

    /// `kind` is "Vector3" or "Texture2D", for instance. Gives a Property node's output.
    Port addProperty(std::string_view kind, std::string_view name, const std::string& fields = "") {
        properties_.push_back(addObject(
            fmt::format("{}ShaderProperty", kind),
            with(fmt::format(
                     "'m_Name': '{0}', 'm_DefaultReferenceName': '{0}', 'm_Guid': {{'m_GuidSerialized': '{0}'}}", name),
                 fields)));
        return {addNode("PropertyNode", "'m_Property': " + reference(properties_.back()))};
    }

    /// A vector property with a default, as wide as `numbers`, which the compiler cannot fold.
    Port addVector(const std::vector<double>& numbers) {
        return addProperty(fmt::format("Vector{}", numbers.size()), fmt::format("_Value{}", properties_.size()),
                           "'m_Value': " + valueOf(numbers));
    }

    /// Gives its id, for a KeywordNode's `m_Keyword`.
    std::string addKeyword(std::string_view name, const std::string& fields) {
        return keywords_.emplace_back(addObject(
            "ShaderKeyword", with(fmt::format("'m_SGVersion': 1, 'm_DefaultReferenceName': '{}'", name), fields)));
    }

    /// `descriptor` is "SurfaceDescription.BaseColor" or "VertexDescription.Position", for instance. Its input is slot
    /// 0.
    std::string addBlock(const std::string& descriptor, const SavedSlot& slot = {"Vector3"}) {
        const std::string block =
            addNode("BlockNode", fmt::format("'m_Name': '{0}', 'm_SerializedDescriptor': '{0}'", descriptor), {slot});
        (descriptor.starts_with("Vertex") ? vertexBlocks_ : fragmentBlocks_).push_back(block);
        return block;
    }

    void feed(const std::string& descriptor, const Port& from) { connect(from, addBlock(descriptor), 0); }

    /// Makes this a sub graph with those outputs. Gives its Output node.
    std::string addOutputs(const std::vector<SavedSlot>& slots) {
        return output_ = addNode("SubGraphOutputNode", "", slots);
    }

    std::string text() const {
        GraphBuilder whole = *this;
        const std::string sub = whole.addObject(
            subTargetType, subTarget.contains("m_SGVersion") ? subTarget : with("'m_SGVersion': 2", subTarget));
        const std::string active = whole.addObject(
            "UniversalTarget", with("'m_SGVersion': 1, 'm_ActiveSubTarget': " + reference(sub), target));
        whole.addObject(
            "GraphData",
            with(fmt::format("'m_Path': 'Shader Graphs', 'm_Properties': {}, 'm_Keywords': {}, 'm_Nodes': {}, "
                             "'m_Edges': [{}], 'm_VertexContext': {{'m_Blocks': {}}}, "
                             "'m_FragmentContext': {{'m_Blocks': {}}}, 'm_OutputNode': {}, 'm_ActiveTargets': {}",
                             references(properties_), references(keywords_), references(nodes_), join(edges_, ", "),
                             references(vertexBlocks_), references(fragmentBlocks_), reference(output_),
                             references({active})),
                 graph));
        std::ranges::rotate(whole.objects_, whole.objects_.end() - 1);
        return join(whole.objects_, "\n");
    }

    static std::string reference(std::string_view id) { return fmt::format("{{'m_Id': '{}'}}", id); }

    /// A number, or a vector.
    static std::string valueOf(std::vector<double> numbers) {
        if (numbers.size() == 1)
            return fmt::format("{}", numbers[0]);
        numbers.resize(4);
        return fmt::format("{{'x': {}, 'y': {}, 'z': {}, 'w': {}}}", numbers[0], numbers[1], numbers[2], numbers[3]);
    }

private:
    static std::string with(const std::string& fields, const std::string& more) {
        return more.empty() ? fields : fields + ", " + more;
    }

    static std::string references(std::vector<std::string> ids) {
        for (std::string& id : ids)
            id = reference(id);
        return "[" + join(ids, ", ") + "]";
    }

    std::vector<std::string> objects_, nodes_, edges_, properties_, keywords_, vertexBlocks_, fragmentBlocks_;
    std::string output_;
};

} // namespace shadery::test
