// What a graph computes: the nodes that reach an output, without their looks, Redirects or Previews.
#pragma once

#include "lang/graph/graph.h"
#include "workspace/changes/wording.h"

namespace shadery::workspace::changes {

struct OutlineNode;

struct OutlineInput {
    std::string name;
    /// Null if no edge leads here.
    const OutlineNode* source = nullptr;
    int sourceSlot = 0;
    Value constant;
    /// How many of the constant's numbers count, if it is a vector.
    std::size_t width = 4;
};

struct OutlineNode {
    enum Role : std::uint8_t {
        Inner,
        /// All the nodes of one property are one here.
        Property,
        /// A block, or one output of a sub graph. Its input is slot 0.
        Output,
    };

    Role role = Inner;
    /// It lasts from one save to the next.
    std::string id;
    /// Only nodes of one kind can be versions of each other.
    std::string kind;
    std::string title;
    /// The title of the group that it is in.
    std::string group;
    SettingMap settings;
    /// By slot.
    std::map<int, OutlineInput> inputs;
    std::map<int, std::string> outputNames;
    /// The same for nodes that compute the same, in any graph.
    std::string digest;
    /// The nearest output that it reaches.
    const OutlineNode* output = nullptr;
};

struct GraphOutline {
    std::deque<OutlineNode> storage;
    /// The outputs, then the others by their distance from one.
    std::vector<const OutlineNode*> nodes;
    /// Also of the nodes that reach no output.
    std::set<std::string> savedIds;
};

/// For each property, keyword and dropdown, a key that it has in both versions of the graph.
using BlackboardKeys = std::map<const graph::Object*, std::string>;

/// Throws InputError.
GraphOutline outlineGraph(const graph::Graph& graph, const BlackboardKeys& keys, const project::Project& project);

/// What became of the nodes, which are of two outlines of one graph.
Sentences compareOutlines(const GraphOutline& before, const GraphOutline& after);

} // namespace shadery::workspace::changes
