// Which node of a graph's new version is which of the old.
#pragma once

#include "workspace/changes/graph_outline.h"

namespace shadery::workspace::changes {

/// Pairs nodes by their ids. Pasting gives other ids, so the rest are paired by their place, then by what they compute.
class NodeMatching {
public:
    NodeMatching(const GraphOutline& before, const GraphOutline& after);

    /// In the other version. Null if there is none.
    const OutlineNode* partnerOf(const OutlineNode& node) const;

    /// Whether the other version has nothing like it. A copy of a node is not new, as it computes nothing new.
    bool isUnique(const OutlineNode& node) const;

    /// Whether they are partners, or compute the same.
    bool areAlike(const OutlineNode* a, const OutlineNode* b) const;

private:
    struct Uses {
        int before = 0;
        int after = 0;
    };

    void pairBy(std::string OutlineNode::* key, const GraphOutline& before, const GraphOutline& after);
    void pairSources(const OutlineNode& old, const OutlineNode& now);
    void pair(const OutlineNode& old, const OutlineNode& now);

    std::map<const OutlineNode*, const OutlineNode*> partners_;
    /// By digest.
    std::map<std::string, Uses> uses_;
};

} // namespace shadery::workspace::changes
