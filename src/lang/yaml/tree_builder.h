// Between a YAML parser and the tree.
#pragma once

#include "lang/yaml/document.h"

#include <map>

namespace shadery::yaml {

/// Takes a parser's events, with byte offsets. It measures the tree as if aliases were written out, so that no reader
/// of it can be made to run for long. All throws InputError.
class TreeBuilder {
public:
    /// Anchors are numbered from 1; 0 is none.
    using Anchor = std::size_t;

    TreeBuilder(const SourceFile& source, std::deque<Node>& nodes);

    void addEmpty(std::size_t offset, Anchor anchor);
    void addScalar(std::size_t offset, Anchor anchor, std::string text);
    void addAlias(std::size_t offset, Anchor anchor);
    /// A list or a map, whose keys and values come in turn.
    void open(Node::Kind kind, std::size_t offset, Anchor anchor);
    void close();

    [[noreturn]] void failOnSyntax(std::size_t offset, const std::string& cause) const;
    [[noreturn]] void failOnNesting(std::size_t offset) const;

private:
    struct Measured {
        Node* node = nullptr;
        Anchor anchor = 0;
        std::size_t values = 1;
        std::size_t depth = 0;
    };

    Span placeOf(std::size_t offset) const;
    Node& create(Node::Kind kind, std::size_t offset);
    void attach(const Measured& child, std::size_t offset);

    const SourceFile& source_;
    std::deque<Node>& nodes_;
    std::vector<Measured> open_;
    std::map<Anchor, Measured> anchors_;
    std::size_t lastOffset_ = 0;
};

/// By yaml-cpp in `native/`, and by the host's parser in `node/`.
void parseInto(TreeBuilder& builder, const SourceFile& source);

/// Empty if the span's line holds no stray space.
std::string straySpaceHelp(const Span& span);

} // namespace shadery::yaml
