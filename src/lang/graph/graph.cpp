#include "lang/graph/graph.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::graph {

const Object* Node::findSlot(int id) const {
    const auto found = std::ranges::find(slots, id, [](const Object* slot) { return (*slot)["m_Id"].integer(); });
    return found == slots.end() ? nullptr : *found;
}

bool Node::isForHdrp() const {
    const std::string type = object["m_Type"].text();
    return type.starts_with("UnityEditor.Rendering.HighDefinition.") ||
           type.starts_with("UnityEditor.Experimental.Rendering.HDPipeline.");
}

std::string Node::describe() const {
    const std::string name = object["m_Name"].text();
    return fmt::format("the node '{}'", name.empty() ? object.type : name);
}

void Node::refuse(RuleId rule, std::string_view problem, std::string help) const {
    throw InputError(rule, fmt::format("{} {}", describe(), problem), object.span(), std::move(help));
}

bool isInputSlot(const Object& slot) {
    return slot["m_SlotType"].integer() == 0;
}

std::string nameIn(const Field& field) {
    const std::string name(trim(field.text()));
    if (name.empty() || !isNameStart(name.front()) || !std::ranges::all_of(name, isNameCharacter))
        field.refuse(fmt::format("is '{}', which is not a valid HLSL name", name));
    return name;
}

std::string referenceNameOf(const Object& input) {
    for (const char* key : {"m_OverrideReferenceName", "m_DefaultReferenceName"})
        if (!input[key].text().empty())
            return nameIn(input[key]);
    // Early versions saved no default name, and Unity makes one up from the object's ID.
    std::string name = "Input_" + input["m_ObjectId"].text();
    std::erase_if(name, std::not_fn(isNameCharacter));
    return name;
}

Graph::Graph(const FileSystem& files, const Path& file, const Editor& editor, Diagnostics& warnings)
    : document_(files, file, editor) {
    for (const Object* object : listed("m_Nodes")) {
        Node& node = nodes_.emplace_back(*object);
        for (const Field& slot : (*object)["m_Slots"].items())
            node.slots.push_back(&slot.target());
        byObject_[object] = &node;
    }
    for (const Field& edge : root()["m_Edges"].items()) {
        const Node* from = nodeFor(edge["m_OutputSlot.m_Node"]);
        Node* to = nodeFor(edge["m_InputSlot.m_Node"]);
        if (from != nullptr && to != nullptr)
            to->links[edge["m_InputSlot.m_SlotId"].integer()] = {from, edge["m_OutputSlot.m_SlotId"].integer()};
        else
            addOnce(warnings, {Severity::Warning, "graph-edge"_rule, "an edge to a node that is gone is left out",
                               (to != nullptr ? to->object : root()).span()});
    }
    refuseCycles();
}

std::vector<const Object*> Graph::listed(std::string_view key) const {
    std::vector<const Object*> objects;
    for (const Field& reference : root()[key].items())
        objects.push_back(&reference.target());
    return objects;
}

Node* Graph::nodeFor(const Field& reference) const {
    const auto found = byObject_.find(reference.findTarget());
    return found == byObject_.end() ? nullptr : found->second;
}

std::vector<std::pair<std::string, const Node*>> Graph::blocks(std::string_view context) const {
    std::vector<std::pair<std::string, const Node*>> blocks;
    for (const Field& reference : root()[context]["m_Blocks"].items()) {
        const Node* node = nodeFor(reference);
        if (node == nullptr)
            reference.refuse("names a block that is not among the nodes");
        const std::string descriptor = node->object["m_SerializedDescriptor"].text();
        blocks.emplace_back(descriptor.substr(descriptor.find('.') + 1), node);
    }
    return blocks;
}

std::optional<bool> Graph::isHalf() const {
    enum Precision { Single, Switchable, Half };
    if (!root()["m_GraphPrecision"].exists())
        return root()["m_ConcretePrecision"].flag();
    const int precision = root()["m_GraphPrecision"].integer();
    return precision == Switchable ? std::nullopt : std::optional(precision == Half);
}

// Peels off the nodes whose inputs are all done. Whatever remains is in a cycle, or behind one.
void Graph::refuseCycles() const {
    struct Progress {
        std::size_t waitingFor = 0;
        std::size_t chain = 1;
        std::vector<const Node*> readers;
    };
    std::map<const Node*, Progress> progress;
    std::vector<const Node*> done;
    for (const Node& node : nodes_) {
        progress[&node].waitingFor = node.links.size();
        for (const auto& [slot, link] : node.links)
            progress[link.node].readers.push_back(&node);
        if (node.links.empty())
            done.push_back(&node);
    }
    for (std::size_t next = 0; next < done.size(); ++next) {
        const Progress& source = progress[done[next]];
        if (source.chain > kLongestChain)
            done[next]->refuse("limit"_rule, fmt::format("ends a chain longer than the limit of {}", kLongestChain));
        for (const Node* reader : source.readers) {
            progress[reader].chain = std::max(progress[reader].chain, source.chain + 1);
            if (--progress[reader].waitingFor == 0)
                done.push_back(reader);
        }
    }
    if (done.size() == nodes_.size())
        return;
    const auto waits = [&](const Node& node) { return progress[&node].waitingFor > 0; };
    const Node* node = &*std::ranges::find_if(nodes_, waits);
    for (std::size_t step = 0; step < nodes_.size(); ++step)
        node = std::ranges::find_if(node->links, [&](auto& link) { return waits(*link.second.node); })->second.node;
    node->refuse("graph-cycle"_rule, "feeds its own input");
}

} // namespace shadery::graph
