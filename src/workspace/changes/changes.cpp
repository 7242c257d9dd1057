#include "workspace/changes/changes.h"

#include "workspace/changes/kinds.h"

#include <algorithm>

namespace shadery::workspace {
namespace {

constexpr std::size_t kMostSentences = 30;

struct WordedKind {
    std::string_view extension;
    changes::Sentences (*describe)(const FileVersion&, const FileVersion&);
};

constexpr WordedKind kWordedKinds[] = {
    {".mat", changes::materialChanges},      {".shader", changes::shaderChanges},
    {".shadergraph", changes::graphChanges}, {".shadersubgraph", changes::graphChanges},
    {".meta", changes::importChanges},       {".asset", changes::objectChanges},
    {".prefab", changes::objectChanges},     {".unity", changes::objectChanges},
};

const WordedKind* wordedKindOf(const Path& file) {
    const auto* kind = std::ranges::find(kWordedKinds, extensionOf(file), &WordedKind::extension);
    return kind == std::end(kWordedKinds) ? nullptr : kind;
}

} // namespace

bool hasChangeWords(const Path& file) {
    return wordedKindOf(file) != nullptr;
}

std::vector<std::string> describeChanges(const FileVersion& before, const FileVersion& after) {
    const WordedKind* kind = wordedKindOf(after.file);
    if (kind == nullptr || kind != wordedKindOf(before.file))
        return {};
    try {
        changes::Sentences sentences = kind->describe(before, after);
        changes::shorten(sentences, kMostSentences);
        return sentences;
    } catch (const InputError&) {
        return {}; // Checking or drawing the file says what is wrong with it.
    }
}

} // namespace shadery::workspace
