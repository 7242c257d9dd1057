#include "lang/yaml/tree_builder.h"

#include "base/characters.h"
#include "base/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::yaml {
namespace {

std::string nestingMessage() {
    return fmt::format("lists and maps are nested past the limit of {}", limits::kNesting);
}

std::string valuesMessage() {
    return fmt::format("with aliases written out, the file is over the limit of {} values", limits::kExpandedTokens);
}

/// A parser may read all that is in brackets before it reports a value, at 150 bytes of memory for each.
void limitBrackets(const SourceFile& source) {
    std::size_t depth = 0;
    std::size_t values = 0;
    for (std::size_t at = 0; at < source.text.size(); ++at) {
        const char c = source.text[at];
        depth += c == '[' || c == '{' ? 1 : (c == ']' || c == '}') && depth > 0 ? -1 : 0;
        values += c == '[' || c == '{' || c == ',' ? 1 : 0;
        // Twice the limit, as the brackets in texts and comments are counted too.
        if (depth > 2 * limits::kNesting || values > limits::kExpandedTokens)
            throw InputError("limit"_rule, values > limits::kExpandedTokens ? valuesMessage() : nestingMessage(),
                             source.spanAt(at));
    }
}

/// Gives the map the entries of the maps under its `<<` key, unless it has them already.
void mergeInto(Node& map) {
    std::set<std::string_view> seen;
    for (const Node* key : map.keys) {
        if (!key->isScalar())
            key->fail("yaml-syntax"_rule, "a key must be a name");
        if (!seen.insert(key->text).second)
            key->fail("repeated-key"_rule, fmt::format("the key '{}' is given twice", key->text));
    }
    const Node* merged = map.find("<<");
    if (!merged)
        return;
    const auto place = std::ranges::find(map.keys, "<<", &Node::text) - map.keys.begin();
    map.keys.erase(map.keys.begin() + place);
    map.items.erase(map.items.begin() + place);
    for (const Node* other : merged->isList() ? merged->items : std::vector{merged}) {
        if (!other->isMap())
            other->fail("yaml-syntax"_rule, "'<<' takes a map or a list of maps");
        for (std::size_t index = 0; index < other->keys.size(); ++index) {
            if (seen.insert(other->keys[index]->text).second) {
                map.keys.push_back(other->keys[index]);
                map.items.push_back(other->items[index]);
            }
        }
    }
}

std::string syntaxHelp(const Span& span) {
    if (std::string help = straySpaceHelp(span); !help.empty())
        return help;
    if (span.sourceLine().starts_with('\t'))
        return "YAML is indented with spaces, not tabs";
    return span.sourceLine().contains(": #") ? "'#' starts a comment: write a colour in quotes, as \"#ff8000\"" : "";
}

} // namespace

std::string straySpaceHelp(const Span& span) {
    const StraySpace* space = findStraySpace(span.sourceLine());
    return space != nullptr ? fmt::format("this line holds {}, which YAML takes for a letter", space->name) : "";
}

TreeBuilder::TreeBuilder(const SourceFile& source, std::deque<Node>& nodes) : source_(source), nodes_(nodes) {
    limitBrackets(source);
}

void TreeBuilder::addEmpty(std::size_t offset, Anchor anchor) {
    if (open_.empty() && !nodes_.empty())
        return;
    Node& node = create(Node::Kind::Empty, offset);
    // The offset is that of whatever follows, which may be lines away.
    if (!open_.empty() && open_.back().node->keys.size() > open_.back().node->items.size())
        node.offset = open_.back().node->keys.back()->offset;
    attach({&node, anchor}, offset);
}

void TreeBuilder::addScalar(std::size_t offset, Anchor anchor, std::string text) {
    constexpr std::size_t kBytesPerValue = 32;
    Node& node = create(Node::Kind::Scalar, offset);
    node.text = std::move(text);
    attach({&node, anchor, 1 + node.text.size() / kBytesPerValue}, offset);
}

void TreeBuilder::addAlias(std::size_t offset, Anchor anchor) {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
        throw InputError("yaml-syntax"_rule, "an alias cannot stand inside the value that it names", placeOf(offset));
    attach(found->second, offset);
}

void TreeBuilder::open(Node::Kind kind, std::size_t offset, Anchor anchor) {
    open_.push_back({&create(kind, offset), anchor});
}

void TreeBuilder::close() {
    const Measured done = open_.back();
    open_.pop_back();
    mergeInto(*done.node);
    attach(done, lastOffset_);
}

void TreeBuilder::failOnSyntax(std::size_t offset, const std::string& cause) const {
    const Span span = placeOf(offset);
    throw InputError("yaml-syntax"_rule, "this is not valid YAML: " + cause, span, syntaxHelp(span));
}

void TreeBuilder::failOnNesting(std::size_t offset) const {
    throw InputError("limit"_rule, nestingMessage(), placeOf(offset));
}

Span TreeBuilder::placeOf(std::size_t offset) const {
    return source_.spanAt(std::min(offset, source_.text.size()));
}

Node& TreeBuilder::create(Node::Kind kind, std::size_t offset) {
    if (open_.empty() && !nodes_.empty())
        throw InputError("yaml-syntax"_rule, "the file holds a second YAML document", placeOf(offset));
    if (open_.size() > limits::kNesting)
        failOnNesting(offset);
    lastOffset_ = offset;
    return nodes_.emplace_back(Node{.kind = kind, .source = &source_, .offset = std::min(offset, source_.text.size())});
}

void TreeBuilder::attach(const Measured& child, std::size_t offset) {
    if (child.anchor != 0)
        anchors_[child.anchor] = child;
    if (open_.empty())
        return;
    Measured& parent = open_.back();
    parent.values += child.values;
    parent.depth = std::max(parent.depth, child.depth + 1);
    if (parent.values > limits::kExpandedTokens)
        throw InputError("limit"_rule, valuesMessage(), placeOf(offset));
    if (parent.depth > limits::kNesting)
        failOnNesting(offset);
    Node& node = *parent.node;
    (node.isMap() && node.keys.size() == node.items.size() ? node.keys : node.items).push_back(child.node);
}

} // namespace shadery::yaml
