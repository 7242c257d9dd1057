#include "workspace/changes/node_matching.h"

namespace shadery::workspace::changes {

NodeMatching::NodeMatching(const GraphOutline& before, const GraphOutline& after) {
    for (const OutlineNode* node : before.nodes)
        ++uses_[node->digest].before;
    for (const OutlineNode* node : after.nodes)
        ++uses_[node->digest].after;
    pairBy(&OutlineNode::id, before, after);
    for (const OutlineNode* node : after.nodes)
        if (const OutlineNode* old = partnerOf(*node))
            pairSources(*old, *node);
    pairBy(&OutlineNode::digest, before, after);
}

const OutlineNode* NodeMatching::partnerOf(const OutlineNode& node) const {
    const auto found = partners_.find(&node);
    return found == partners_.end() ? nullptr : found->second;
}

bool NodeMatching::isUnique(const OutlineNode& node) const {
    const Uses& uses = uses_.at(node.digest);
    return partnerOf(node) == nullptr && (uses.before == 0 || uses.after == 0);
}

bool NodeMatching::areAlike(const OutlineNode* a, const OutlineNode* b) const {
    return a != nullptr && b != nullptr && (a->digest == b->digest || partnerOf(*a) == b);
}

void NodeMatching::pairBy(std::string OutlineNode::* key, const GraphOutline& before, const GraphOutline& after) {
    std::multimap<std::string, const OutlineNode*> single;
    for (const OutlineNode* node : before.nodes)
        if (partnerOf(*node) == nullptr)
            single.emplace(node->*key + node->kind, node);
    for (const OutlineNode* node : after.nodes) {
        const auto old = single.find(node->*key + node->kind);
        if (old != single.end() && partnerOf(*node) == nullptr)
            pair(*single.extract(old).mapped(), *node);
    }
}

void NodeMatching::pairSources(const OutlineNode& old, const OutlineNode& now) {
    for (const auto& [slot, input] : now.inputs) {
        const auto oldInput = old.inputs.find(slot);
        if (oldInput == old.inputs.end() || oldInput->second.source == nullptr || input.source == nullptr)
            continue;
        const OutlineNode &from = *oldInput->second.source, &to = *input.source;
        if (from.kind != to.kind || partnerOf(from) != nullptr || partnerOf(to) != nullptr)
            continue;
        // One that is still there unchanged, further up, did not turn into the node in its old place.
        const Uses &fromUses = uses_.at(from.digest), &toUses = uses_.at(to.digest);
        if (from.digest == to.digest || (fromUses.before > fromUses.after && toUses.after > toUses.before))
            pair(from, to);
    }
}

void NodeMatching::pair(const OutlineNode& old, const OutlineNode& now) {
    partners_[&old] = &now;
    partners_[&now] = &old;
}

} // namespace shadery::workspace::changes
