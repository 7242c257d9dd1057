#include "session/diff/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace shadery::session::diff {
namespace {

/// Shaders come before the materials that they explain, and those before the scenes.
auto reviewOrderOf(const Item& item) {
    return std::tuple(item.status, item.kind, item.pictures ? -item.pictures->changedPercent() : 0.0,
                      std::string_view(item.path));
}

/// A material that was itself edited is like only those with the same edits.
auto likenessOf(const Item& item) {
    std::vector<std::string> causes = item.because;
    std::erase_if(causes, [&](const std::string& cause) { return cause == item.path || cause == item.path + ".meta"; });
    std::ranges::sort(causes);
    return std::tuple(item.status, item.shader, causes, item.words, item.pictures && item.pictures->changedPixels > 0);
}

} // namespace

void groupItems(Result& result) {
    std::ranges::sort(result.items, {}, reviewOrderOf);
    std::vector<std::vector<Item>> lists;
    std::map<decltype(likenessOf({})), std::size_t> listOf;
    for (Item& item : std::exchange(result.items, {})) {
        const bool mayJoin = item.kind == Kind::Material && !item.shader.empty();
        const std::size_t index =
            mayJoin ? listOf.try_emplace(likenessOf(item), lists.size()).first->second : lists.size();
        lists.resize(std::max(lists.size(), index + 1));
        lists[index].push_back(std::move(item));
    }
    for (std::vector<Item>& list : lists) {
        Group& group = result.groups.emplace_back();
        if (list.size() > 1)
            group.title = fmt::format("{} materials of {}", list.size(), list.front().shader);
        for (Item& item : list) {
            group.items.push_back(result.items.size());
            result.items.push_back(std::move(item));
        }
    }
}

} // namespace shadery::session::diff
