#include "lang/yaml/document.h"

#include "base/characters.h"
#include "lang/yaml/tree_builder.h"

#include <algorithm>

namespace shadery::yaml {

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key, &Node::text);
    return found == keys.end() ? nullptr : items[found - keys.begin()];
}

Span Node::span() const {
    return source->spanAt(offset, std::max<std::size_t>(text.size(), 1));
}

void Node::fail(RuleId rule, std::string message, std::string help) const {
    const bool isLikelyCause = help.empty() || findStraySpace(text) != nullptr;
    throw InputError(rule, std::move(message), span(), isLikelyCause ? straySpaceHelp(span()) : std::move(help));
}

YamlDocument::YamlDocument(SourcePointer source) : source_(std::move(source)) {
    TreeBuilder builder(*source_, nodes_);
    parseInto(builder, *source_);
    if (nodes_.empty())
        nodes_.push_back({.source = source_.get()});
}

} // namespace shadery::yaml
