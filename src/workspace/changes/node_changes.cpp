// Goes up from a graph's outputs, and tells each change at the input where it arrives.
#include "base/text.h"
#include "workspace/changes/node_matching.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

constexpr std::size_t kMostNodeSentences = 12;

/// The nodes above an input that only one version has.
struct Branch {
    std::vector<std::string> titles;
    /// The nodes that feed them, and that are not among them.
    std::vector<const OutlineNode*> sources;
    /// Whether the other version has them all, but leading nowhere.
    bool isLoose = true;
};

Value narrowed(Value value, std::size_t width) {
    value.numbers.resize(std::min(value.numbers.size(), width));
    return value;
}

std::string titleInGroup(const OutlineNode& node) {
    return trim(node.group).empty() ? node.title : fmt::format("{} in {}", node.title, quote(node.group));
}

/// Such as "Multiply before Base Color".
std::string placeOfNode(const OutlineNode& node) {
    return fmt::format("{} before {}", titleInGroup(node), node.output->title);
}

/// Such as "Base Color", or "T of Lerp, towards Base Color".
std::string placeOfInput(const OutlineNode& node, const OutlineInput& input) {
    if (node.role == OutlineNode::Output)
        return node.title;
    const std::string slot = node.inputs.size() > 1 ? input.name + " of " : "";
    return fmt::format("{}{}, towards {}", slot, titleInGroup(node), node.output->title);
}

/// Such as "0.5", "Time" or "R of Split".
std::string whatArrives(const OutlineInput& input) {
    if (input.source == nullptr)
        return spell(narrowed(input.constant, input.width));
    const auto& names = input.source->outputNames;
    const auto name = names.find(input.sourceSlot);
    return names.size() > 1 && name != names.end() ? name->second + " of " + input.source->title : input.source->title;
}

std::string capitalised(std::string sentence) {
    return sentence.replace(0, 1, toUpper(sentence.substr(0, 1)));
}

class NodeTeller {
public:
    NodeTeller(const GraphOutline& before, const GraphOutline& after)
        : before_(before), after_(after), matching_(before, after) {}

    Sentences run() {
        const std::vector<std::string> outputs = changedOutputs();
        for (const OutlineNode* node : after_.nodes) {
            const OutlineNode* old = matching_.partnerOf(*node);
            if (node->role == OutlineNode::Output)
                compareOutputs(old, node);
            else if (!outputs.empty() && old != nullptr && old->digest != node->digest)
                compareNodes(*old, *node);
        }
        for (const OutlineNode* node : before_.nodes)
            if (node->role == OutlineNode::Output && matching_.partnerOf(*node) == nullptr)
                compareOutputs(node, nullptr);
        if (sentences_.size() > kMostNodeSentences + 1) {
            sentences_.insert(sentences_.begin(), summary(outputs));
            shorten(sentences_, kMostNodeSentences, "to nodes");
        }
        return std::move(sentences_);
    }

private:
    void compareOutputs(const OutlineNode* old, const OutlineNode* now) {
        if (old != nullptr && now != nullptr) {
            if (old->title != now->title)
                sentences_.push_back(capitalised(old->title) + " renamed to " +
                                     now->title.substr(now->title.find(' ') + 1));
            compareNodes(*old, *now);
            return;
        }
        // The editor adds and drops unconnected blocks itself, as the target's settings change.
        const OutlineNode& output = now != nullptr ? *now : *old;
        const OutlineInput& input = output.inputs.at(0);
        if (input.source == nullptr && !output.id.starts_with("output "))
            return;
        const Branch branch = branchAbove(input, before_);
        sentences_.push_back(now == nullptr
                                 ? capitalised(output.title) + " removed"
                                 : fmt::format("{} added, from {}", capitalised(output.title),
                                               branch.titles.empty() ? whatArrives(input) : listOf(branch.titles)));
    }

    void compareNodes(const OutlineNode& old, const OutlineNode& now) {
        const std::size_t told = sentences_.size();
        const std::string start = now.role == OutlineNode::Output ? capitalised(now.title) : placeOfNode(now) + ": ";
        compareSettings(old.settings, now.settings, start, sentences_);
        // Slots come, go and get other numbers with Unity's versions and with a sub graph's properties.
        std::multimap<std::string, const OutlineInput*> dropped;
        for (const auto& [slot, input] : old.inputs)
            if (!now.inputs.contains(slot))
                dropped.emplace(input.name, &input);
        for (const auto& [slot, input] : now.inputs) {
            if (const auto found = old.inputs.find(slot); found != old.inputs.end())
                compareInputs(found->second, input, now, start + input.name);
            else if (const auto renumbered = dropped.extract(input.name))
                compareInputs(*renumbered.mapped(), input, now, start + input.name);
            else if (input.source != nullptr)
                compareInputs({.constant = {"nothing"}}, input, now, start + input.name);
        }
        for (const auto& [name, input] : dropped)
            if (input->source != nullptr)
                compareInputs(*input, {.name = name, .constant = {"nothing"}}, now, start + name);
        edited_ += sentences_.size() > told && now.role != OutlineNode::Output ? 1 : 0;
    }

    void compareInputs(const OutlineInput& old, const OutlineInput& now, const OutlineNode& node,
                       const std::string& subject) {
        if (old.source == nullptr && now.source == nullptr) {
            // A scalar that became a vector of equal components is the same.
            const std::size_t width = std::max(old.width, now.width);
            const Value from = narrowed(old.constant, width), to = narrowed(now.constant, width);
            if (!isSame(from, to))
                sentences_.push_back(subject + " " + spellChange(from, to));
        } else if (!matching_.areAlike(old.source, now.source) || old.sourceSlot != now.sourceSlot) {
            sentences_.push_back(rewiring(old, now, node, subject));
        }
    }

    std::string rewiring(const OutlineInput& old, const OutlineInput& now, const OutlineNode& node,
                         const std::string& subject) {
        const Branch gone = branchAbove(old, after_), come = branchAbove(now, before_);
        const std::string place = placeOfInput(node, now), from = whatArrives(old), to = whatArrives(now);
        if (gone.titles.empty() && come.titles.empty())
            return from == to ? fmt::format("{} takes another {}", subject, to)
                              : fmt::format("{} takes {} in place of {}", subject, to, from);
        if (come.titles.empty())
            return fmt::format("{} {} before {}{}", listOf(gone.titles), gone.isLoose ? "disconnected" : "removed",
                               place, isFedBy(gone, now.source) ? "" : ", leaving " + to);
        const std::string uses = newProperties(come, gone, old.source);
        if (!gone.titles.empty())
            return fmt::format("{} replaced by {} before {}{}", listOf(gone.titles), listOf(come.titles), place, uses);
        return fmt::format("{} {} before {}{}{}", listOf(come.titles), come.isLoose ? "connected" : "added", place,
                           uses, isFedBy(come, old.source) ? "" : ", in place of " + from);
    }

    /// Each node is in only one branch, the nearest to an output.
    Branch branchAbove(const OutlineInput& start, const GraphOutline& other) {
        Branch branch;
        std::vector<const OutlineNode*> queue = {start.source};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const OutlineNode* node = queue[next];
            if (node == nullptr)
                continue;
            if (node->role == OutlineNode::Property || !matching_.isUnique(*node) || !told_.insert(node).second) {
                branch.sources.push_back(node);
                continue;
            }
            branch.titles.push_back(node->title);
            branch.isLoose = branch.isLoose && other.savedIds.contains(node->id);
            for (const auto& [slot, input] : node->inputs)
                queue.push_back(input.source);
        }
        return branch;
    }

    bool isFedBy(const Branch& branch, const OutlineNode* source) const {
        return std::ranges::any_of(branch.sources,
                                   [&](const OutlineNode* each) { return matching_.areAlike(each, source); });
    }

    static std::string newProperties(const Branch& come, const Branch& gone, const OutlineNode* oldSource) {
        std::set<std::string> known = {oldSource != nullptr ? oldSource->digest : ""};
        for (const OutlineNode* source : gone.sources)
            known.insert(source->digest);
        std::vector<std::string> titles;
        for (const OutlineNode* source : come.sources)
            if (source->role == OutlineNode::Property && known.insert(source->digest).second)
                titles.push_back(source->title);
        return titles.empty() ? "" : ", using " + listOf(titles);
    }

    std::vector<std::string> changedOutputs() const {
        std::vector<std::string> outputs;
        for (const OutlineNode* node : after_.nodes) {
            const OutlineNode* old = matching_.partnerOf(*node);
            if (node->role == OutlineNode::Output &&
                (old != nullptr ? old->digest != node->digest : node->inputs.at(0).source != nullptr))
                outputs.push_back(node->title);
        }
        return outputs;
    }

    std::string summary(const std::vector<std::string>& outputs) const {
        const auto countUnique = [&](const GraphOutline& outline) {
            return static_cast<std::size_t>(std::ranges::count_if(outline.nodes, [&](const OutlineNode* node) {
                return node->role == OutlineNode::Inner && matching_.isUnique(*node);
            }));
        };
        return fmt::format("{} added, {} removed and {} edited{}", counted(countUnique(after_), "node"),
                           countUnique(before_), edited_, outputs.empty() ? "" : ", before " + listOf(outputs));
    }

    const GraphOutline& before_;
    const GraphOutline& after_;
    NodeMatching matching_;
    std::set<const OutlineNode*> told_;
    std::size_t edited_ = 0;
    Sentences sentences_;
};

} // namespace

Sentences compareOutlines(const GraphOutline& before, const GraphOutline& after) {
    return NodeTeller(before, after).run();
}

} // namespace shadery::workspace::changes
