#include "apps/lsp/documents.h"

#include "base/windows_paths.h"

#include <algorithm>

namespace shadery::lsp {

std::size_t Document::markBytes() const {
    return text->starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

std::size_t Document::offsetOf(Position position) const {
    return std::max(offsetAt(*text, position), markBytes()) - markBytes();
}

Position Document::positionOf(std::size_t offset) const {
    return positionAt(*text, offset + markBytes());
}

Path Documents::pathOf(std::string_view uri) const {
    const std::optional<std::string> path = pathOfUri(uri, style);
    return path ? absolutePath(pathFromText(*path)) : Path();
}

const Document* Documents::named(std::string_view uri) const {
    const Path path = pathOf(uri);
    for (const auto& [file, document] : open)
        if (document.uri == uri || file.path() == path)
            return &document;
    return nullptr;
}

const Document* Documents::at(FileId file) const {
    const auto found = open.find(ownName(file));
    return found == open.end() ? nullptr : &found->second;
}

FileId Documents::ownName(FileId file) const {
    const auto alias = aliases.find(file);
    return alias == aliases.end() ? file : alias->second;
}

std::string Documents::uriOf(FileId file) const {
    if (const Document* document = at(file))
        return document->uri;
    for (const auto spelling : {&RootFolder::path, &RootFolder::realPath})
        for (const RootFolder& root : roots)
            if (isWithin(file.path(), root.*spelling))
                return uriBelow(root.uri, file.path().lexically_relative(root.*spelling).generic_string());
    return uriOfPath(textOfPath(file.path()), style);
}

Range Documents::rangeOf(const Span& span) const {
    const Range range = rangeInSource(span);
    const Document* document = at(span.file());
    return document != nullptr && document->markBytes() > 0 ? Shift{.newEnd = {0, 1}}.applyTo(range) : range;
}

Json Documents::locationOf(const Span& span) const {
    return {{"uri", uriOf(span.file())}, {"range", rangeOf(span)}};
}

} // namespace shadery::lsp
