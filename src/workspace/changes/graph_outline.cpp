#include "workspace/changes/graph_outline.h"

#include "base/digest.h"
#include "base/text.h"
#include "lang/graph/node_kind.h"
#include "workspace/changes/graph_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

constexpr std::pair<std::string_view, std::string_view> kBlockTitles[] = {
    {"VertexDescription.Position", "Vertex Position"},        {"VertexDescription.Normal", "Vertex Normal"},
    {"VertexDescription.Tangent", "Vertex Tangent"},          {"SurfaceDescription.NormalTS", "Normal (Tangent Space)"},
    {"SurfaceDescription.NormalOS", "Normal (Object Space)"}, {"SurfaceDescription.NormalWS", "Normal (World Space)"},
    {"SurfaceDescription.Occlusion", "Ambient Occlusion"},    {"SurfaceDescription.Specular", "Specular Color"},
};

/// Unity keeps an old file's GUIDs as ids, without their dashes.
std::string lastingIdOf(const graph::Object& node) {
    std::string id = node["m_ObjectId"].text();
    std::erase(id, '-');
    return id.starts_with("node ") ? id.substr(id.find(' ') + 1) : id;
}

/// Of a slot or property. 0 for one that is as wide as its node's inputs, and 16 for all that is no vector.
std::size_t savedWidthOf(const graph::Object& object) {
    constexpr std::size_t kMatrixWidth = 16;
    try {
        const graph::Type type = graph::typeOf(object);
        if (type == graph::Type::Dynamic || object.type == "DynamicValueMaterialSlot")
            return 0;
        return graph::isVector(type) ? graph::widthOf(type) : kMatrixWidth;
    } catch (const InputError&) {
        return kMatrixWidth; // Another pipeline's.
    }
}

std::string digestTextOf(const Value& value, std::size_t width = std::string::npos) {
    const auto numbers = std::span(value.numbers).first(std::min(width, value.numbers.size()));
    return fmt::format("{} {:.7g};", value.identity.empty() && numbers.empty() ? value.text : value.identity,
                       fmt::join(numbers, " "));
}

class Outliner {
public:
    Outliner(const BlackboardKeys& keys, const project::Project& project) : keys_(keys), project_(project) {}

    GraphOutline run(const graph::Graph& graph) {
        for (const graph::Node& node : graph.nodes())
            outline_.savedIds.insert(lastingIdOf(node.object));
        for (const char* context : {"m_FragmentContext", "m_VertexContext"})
            for (const auto& [name, block] : graph.blocks(context))
                addBlock(name, *block);
        if (const graph::Node* outputs = graph.outputNode())
            for (const graph::Object* slot : outputs->slots)
                addOutput(*outputs, *slot, fmt::format("output {}", (*slot)["m_Id"].integer()),
                          "output " + quote((*slot)["m_DisplayName"].text()));
        orderByDistance();
        return std::move(outline_);
    }

private:
    struct Made {
        OutlineNode* node = nullptr;
        /// Of each output, and of the node's dynamic slots.
        std::map<int, std::size_t> widths;
        std::size_t dynamicWidth = 1;
    };

    void addBlock(const std::string& name, const graph::Node& block) {
        const std::string descriptor = block.object["m_SerializedDescriptor"].text();
        std::string title = name.contains('#') ? quote(name.substr(0, name.find('#'))) : labelOf(name);
        for (const auto& [known, shown] : kBlockTitles)
            if (known == descriptor)
                title = shown;
        if (!block.slots.empty())
            addOutput(block, *block.slots.front(), descriptor.substr(0, descriptor.find('#')), title);
    }

    void addOutput(const graph::Node& saved, const graph::Object& slot, const std::string& id, std::string title) {
        OutlineNode& node = outline_.storage.emplace_back(
            OutlineNode{.role = OutlineNode::Output, .id = id, .kind = id, .title = std::move(title)});
        OutlineInput& input = node.inputs[0] = {.constant = constantOfSlot(slot, project_),
                                                .width = std::max<std::size_t>(savedWidthOf(slot), 1)};
        const auto link = saved.links.find(slot["m_Id"].integer());
        if (link != saved.links.end())
            connect(input, link->second);
        node.digest = digestOfNode(node);
        node.output = &node;
        outline_.nodes.push_back(&node);
    }

    /// Gives the width of what arrives, or 0 for nothing.
    std::size_t connect(OutlineInput& input, graph::Link link) {
        while (link.node->object.type == "RedirectNodeData" || link.node->object.type == "PreviewNode") {
            if (link.node->links.empty()) {
                input.constant = {.numbers = std::vector<double>(input.constant.numbers.size())};
                return 0;
            }
            link = link.node->links.begin()->second;
        }
        const Made& source = make(*link.node);
        input.source = source.node;
        input.sourceSlot = source.node->role == OutlineNode::Property ? 0 : link.slot;
        const auto width = source.widths.find(input.sourceSlot);
        return width == source.widths.end() || width->second == 0 ? source.dynamicWidth : width->second;
    }

    /// Its depth is bounded by the longest chain that a graph may have.
    const Made& make(const graph::Node& saved) {
        const graph::Object* property = saved.object["m_Property"].findTarget();
        Made& made = made_[property != nullptr ? property : &saved.object];
        if (made.node != nullptr)
            return made;
        made.node = &outline_.storage.emplace_back();
        identify(*made.node, saved);
        if (property != nullptr) {
            made.node->role = OutlineNode::Property;
            made.node->id = made.node->kind;
            made.widths[0] = savedWidthOf(*property);
        } else {
            made.node->settings = settingsOfObject(saved.object, project_);
            addSlots(made, saved);
        }
        made.node->digest = digestOfNode(*made.node);
        return made;
    }

    void identify(OutlineNode& node, const graph::Node& saved) const {
        const graph::Object& object = saved.object;
        const graph::NodeKind* known = graph::findNodeKind(object.type);
        node.id = lastingIdOf(object);
        node.kind = object.type;
        node.title = known != nullptr ? std::string(known->title) : quote(object["m_Name"].text());
        if (const graph::Object* group = object["m_Group"].findTarget())
            node.group = (*group)["m_Title"].text();
        for (const std::string key : {"m_Property", "m_Keyword", "m_Dropdown"}) {
            if (const auto entry = keys_.find(object[key].findTarget()); entry != keys_.end()) {
                node.kind += " " + entry->second;
                node.title = (key == "m_Property" ? "" : node.title + " ") + quote((*entry->first)["m_Name"].text());
            }
        }
        if (object.type == "SubGraphNode") {
            const std::string guid = object["m_SerializedSubGraph"].assetGuid();
            const Path file = project_.findAsset(guid);
            node.kind += " " + guid;
            node.title = "Sub Graph " + quote(file.empty() ? object["m_Name"].text() : file.stem().string());
        } else if (object.type == "CustomFunctionNode") {
            node.title += " " + quote(object["m_FunctionName"].text());
        }
    }

    void addSlots(Made& made, const graph::Node& saved) {
        OutlineNode& node = *made.node;
        const bool isUsers = !node.title.empty() && node.title.back() == '`';
        std::vector<std::string> parameters;
        for (const graph::Object* slot : saved.slots) {
            const int id = (*slot)["m_Id"].integer();
            const std::string savedName = (*slot)["m_DisplayName"].text();
            const std::string name = isUsers ? quote(savedName) : labelOf(savedName);
            made.widths[id] = savedWidthOf(*slot);
            parameters.push_back(slot->type.substr(0, slot->type.find("MaterialSlot")) + " " + savedName);
            if (graph::isInputSlot(*slot))
                node.inputs[id] = {.name = name, .constant = constantOfSlot(*slot, project_), .width = made.widths[id]};
            else
                node.outputNames[id] = name;
        }
        if (saved.object.type == "CustomFunctionNode")
            node.settings["slots"] = {"inputs or outputs", {.identity = join(parameters, ",")}};
        for (const auto& [id, link] : saved.links) {
            const auto input = node.inputs.find(id);
            const std::size_t width = input == node.inputs.end() ? 0 : connect(input->second, link);
            if (width > 1 && input->second.width == 0)
                made.dynamicWidth = made.dynamicWidth == 1 ? width : std::min(made.dynamicWidth, width);
        }
        for (auto& [id, input] : node.inputs)
            input.width = input.width == 0 ? made.dynamicWidth : input.width;
    }

    static std::string digestOfNode(const OutlineNode& node) {
        std::string text = node.kind;
        for (const auto& [key, setting] : node.settings)
            if (!setting.fallback || !isSame(setting.value, *setting.fallback))
                text += " " + key + "=" + digestTextOf(setting.value);
        for (const auto& [id, input] : node.inputs)
            text += input.source != nullptr ? fmt::format(" {}<{}.{}", id, input.source->digest, input.sourceSlot)
                                            : fmt::format(" {}={}", id, digestTextOf(input.constant, input.width));
        return digestOf(text);
    }

    void orderByDistance() {
        std::map<const OutlineNode*, OutlineNode*> waiting;
        for (const auto& [object, made] : made_)
            waiting[made.node] = made.node;
        for (std::size_t next = 0; next < outline_.nodes.size(); ++next) {
            const OutlineNode& reader = *outline_.nodes[next];
            for (const auto& [id, input] : reader.inputs) {
                if (const auto source = waiting.extract(input.source)) {
                    source.mapped()->output = reader.output;
                    outline_.nodes.push_back(source.mapped());
                }
            }
        }
    }

    const BlackboardKeys& keys_;
    const project::Project& project_;
    GraphOutline outline_;
    /// By the saved node, or by its property.
    std::map<const graph::Object*, Made> made_;
};

} // namespace

GraphOutline outlineGraph(const graph::Graph& graph, const BlackboardKeys& keys, const project::Project& project) {
    return Outliner(keys, project).run(graph);
}

} // namespace shadery::workspace::changes
