// yaml-cpp has no build for WebAssembly, so the host parses: packaging/npm/lib/yaml_events.js.
#include "lang/yaml/tree_builder.h"

#include <cstdlib>
#include <memory>

namespace shadery::yaml {
namespace {

enum class EventKind : std::uint32_t { Empty, Scalar, Alias, List, Map, Close, Error, TooDeep, End };

/// Its text follows, padded to a multiple of four bytes.
struct Event {
    EventKind kind;
    std::uint32_t offset;
    std::uint32_t anchor;
    std::uint32_t textBytes;
};

} // namespace

/// From malloc. The last event is End.
extern "C" char* hostParseYaml(const char* text, std::size_t bytes);

void parseInto(TreeBuilder& builder, const SourceFile& source) {
    const std::unique_ptr<char, decltype(&std::free)> events(hostParseYaml(source.text.data(), source.text.size()),
                                                             std::free);
    if (!events)
        throw std::bad_alloc();
    for (const char* at = events.get();;) {
        const Event event = *reinterpret_cast<const Event*>(at);
        const std::string text(at + sizeof(Event), event.textBytes);
        at += sizeof(Event) + (event.textBytes + 3) / 4 * 4;
        switch (event.kind) {
        case EventKind::Empty: builder.addEmpty(event.offset, event.anchor); break;
        case EventKind::Scalar: builder.addScalar(event.offset, event.anchor, text); break;
        case EventKind::Alias: builder.addAlias(event.offset, event.anchor); break;
        case EventKind::List: builder.open(Node::Kind::List, event.offset, event.anchor); break;
        case EventKind::Map: builder.open(Node::Kind::Map, event.offset, event.anchor); break;
        case EventKind::Close: builder.close(); break;
        case EventKind::Error: builder.failOnSyntax(event.offset, text);
        case EventKind::TooDeep: builder.failOnNesting(event.offset);
        case EventKind::End: return;
        }
    }
}

} // namespace shadery::yaml
