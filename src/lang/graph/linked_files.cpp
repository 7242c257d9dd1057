// The files that nodes link to: by GUID, or where that cannot be followed, by the name that the node has saved.
#include "base/limits.h"
#include "base/text.h"
#include "diagnostics/option_names.h"
#include "lang/graph/writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::graph {
namespace {

struct FileSearch {
    std::string guid;
    std::vector<std::string> extensions;
    std::function<bool(const Path&)> fits;
    /// For a choice among several: the rule, and what they all do.
    RuleId rule;
    std::string likeness;
};

Path findLinkedFile(Generation& generation, const Node& node, const FileSearch& search) {
    if (const auto known = generation.foundByName.find(search.guid); known != generation.foundByName.end())
        return known->second;
    Path file = generation.links.findAsset(search.guid);
    if (!file.empty() || search.guid.empty() || !generation.links.findWithoutGuid)
        return file;
    const std::vector<Path> found = generation.links.findWithoutGuid(search.extensions, search.fits);
    if (found.size() > 1)
        node.refuse(
            search.rule,
            fmt::format("links to a file by a GUID that Tuanjie has encrypted, and {} files {}, such as {} and {}",
                        found.size(), search.likeness, displayPath(found[0]), displayPath(found[1])),
            "rename all but one in the editor, and save this graph again");
    return found.empty() ? Path() : generation.foundByName[search.guid] = found.front();
}

bool definesGraphFunction(std::string_view code, const std::string& name) {
    for (const std::string& whole : {name + "_float", name + "_half"})
        for (std::size_t at = code.find(whole); at != std::string_view::npos; at = code.find(whole, at + 1)) {
            const std::string_view before = code.substr(0, at);
            if (trim(before).ends_with("void") && trim(code.substr(at + whole.size())).starts_with('('))
                return true;
        }
    return false;
}

} // namespace

const Graph& Generation::subGraphOf(const Node& node) {
    const std::string guid = node.object["m_SerializedSubGraph"].assetGuid();
    const std::string name = node.object["m_Name"].text();
    const Path file = findLinkedFile(*this, node,
                                     {guid,
                                      {".shadersubgraph"},
                                      [&](const Path& each) { return each.stem().string() == name; },
                                      "missing-sub-graph"_rule,
                                      "have its name"});
    if (file.empty())
        node.refuse("missing-sub-graph"_rule, fmt::format("uses a sub graph that was not found (GUID {})", guid),
                    "a sub graph is found by its .meta file; for one in a package, use " + spellOption("packages"));
    const auto known = std::ranges::find(graphs, absolutePath(file), &Graph::file);
    const Graph& graph = known != graphs.end() ? *known : graphs.emplace_back(files, file, editor, notes);
    if (graph.outputNode() == nullptr)
        node.refuse("missing-sub-graph"_rule, fmt::format("uses {}, which is not a sub graph", displayPath(file)));
    return graph;
}

Path Generation::functionFileOf(const Node& node) {
    const std::string source = node.object["m_FunctionSource"].text();
    if (source.contains('.'))
        return {};
    const std::string name = nameIn(node.object["m_FunctionName"]);
    const auto defines = [&](const Path& each) {
        return definesGraphFunction(files.read(each, limits::kSourceBytes).value_or(""), name);
    };
    Path file = findLinkedFile(
        *this, node, {source, {".hlsl", ".cginc", ".cg"}, defines, "custom-function"_rule, "define its function"});
    if (file.empty())
        node.refuse("custom-function"_rule,
                    source.empty() ? "has no source file"
                                   : fmt::format("needs a file that was not found (GUID {})", source),
                    "the file is found by its .meta file; for one in a package, use " + spellOption("packages"));
    return file;
}

} // namespace shadery::graph
