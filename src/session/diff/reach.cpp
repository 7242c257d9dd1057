#include "session/diff/reach.h"

#include "base/text.h"
#include "session/diff/programs.h"
#include "session/diff/scope.h"
#include "session/diff/user_index.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace shadery::session::diff {
namespace {

using revision::ChangeKind;

std::optional<Kind> itemKindOf(const Path& file) {
    constexpr std::pair<std::string_view, Kind> kEndings[] = {
        {".shader", Kind::Shader}, {".shadergraph", Kind::Graph}, {".compute", Kind::Compute}, {".mat", Kind::Material},
        {".prefab", Kind::Prefab}, {".unity", Kind::Scene},       {".scene.yaml", Kind::Scene}};
    const std::string name = toLower(file.filename().string());
    for (const auto& [ending, kind] : kEndings)
        if (name.ends_with(ending))
            return kind;
    return std::nullopt;
}

/// Nothing is run or played. Of a script only the name counts, by which `shadery.yaml` describes a feature.
bool isIdleChange(const revision::FileChange& change) {
    constexpr std::string_view kPlayed[] = {".mp3", ".wav",  ".ogg",   ".aif",  ".aiff",       ".flac",    ".mp4",
                                            ".mov", ".webm", ".mixer", ".anim", ".controller", ".playable"};
    const std::string extension = extensionOf(assetBehind(change.path));
    if (extension == ".cs")
        return change.path.filename() == change.oldPath.filename();
    return std::ranges::contains(kPlayed, extension);
}

std::vector<Cause> causesIn(const revision::Base& base, const FileSystem& after) {
    std::vector<Cause> causes;
    const std::set<Path> gaps(std::from_range,
                              base.incomparable | std::views::transform(&revision::IncomparableFile::path));
    for (const revision::FileChange& change : base.changes) {
        if (change.path == change.oldPath && gaps.contains(change.path))
            continue;
        const bool isCosmetic = change.kind == ChangeKind::Modified && isCodeFile(change.path) &&
                                haveSameTokens(*base.files, after, change.path);
        causes.push_back({change, isCosmetic});
    }
    for (const revision::IncomparableFile& gap : base.incomparable)
        causes.push_back({.change = {.path = gap.path, .oldPath = gap.path}, .gap = &gap});
    return causes;
}

std::set<Path> assetsOf(const std::vector<Cause>& causes) {
    std::set<Path> assets;
    for (const Cause& cause : causes)
        assets.insert({assetBehind(cause.change.path), assetBehind(cause.change.oldPath)});
    return assets;
}

class ReachFinder {
public:
    ReachFinder(const revision::Base& base, compiler::Compiler& before, compiler::Compiler& after,
                std::vector<Cause> causes, const std::vector<std::string>& named)
        : root_(base.root), before_(before), after_(after), named_(toLower(join(named, "\n"))),
          reach_{std::move(causes)}, index_(before.files(), after.files(), root_, assetsOf(reach_.causes)) {
        for (const revision::FileChange& change : base.changes) {
            if (change.kind == ChangeKind::Renamed && itemKindOf(change.path) == itemKindOf(change.oldPath)) {
                oldPaths_[change.path] = change.oldPath;
                movedAway_.insert(change.oldPath);
            }
        }
    }

    Reach run() && {
        std::vector<Path> starts;
        for (const Cause& cause : reach_.causes)
            starts.append_range(startsOf(cause));
        for (bool hasNew = true; hasNew;)
            hasNew = index_.addModelsUsing({std::from_range, spread(starts) | std::views::keys});
        for (std::size_t cause = 0; cause < reach_.causes.size(); ++cause)
            follow(cause);
        for (auto& [path, item] : items_) {
            std::ranges::stable_sort(item.routes, {}, [&](const Route& route) { return rankOf(route); });
            reach_.items.push_back(std::move(item));
        }
        return std::move(reach_);
    }

private:
    struct Visit {
        /// Null at the start.
        const Path* from = nullptr;
        std::size_t length = 0;
    };
    using Visits = std::map<Path, Visit>;

    std::tuple<bool, bool, std::size_t> rankOf(const Route& route) const {
        return {reach_.causes[route.cause].isCosmetic, route.isThroughSettings, route.length};
    }

    std::vector<Path> startsOf(const Cause& cause) const {
        if (isIdleChange(cause.change))
            return {};
        std::vector<Path> starts = {assetBehind(cause.change.path), assetBehind(cause.change.oldPath)};
        if (cause.gap != nullptr)
            for (const Path& file : index_.files())
                if (isWithin(file, cause.gap->path))
                    starts.push_back(file);
        return starts;
    }

    Visits spread(const std::vector<Path>& starts) {
        Visits visits;
        std::deque<Visits::iterator> waiting;
        const auto visit = [&](const Path& file, const Visit& how) {
            if (const auto [entry, isNew] = visits.emplace(file, how); isNew)
                waiting.push_back(entry);
        };
        for (const Path& start : starts)
            visit(start, {});
        for (; !waiting.empty(); waiting.pop_front())
            for (const Path& user : index_.usersOf(waiting.front()->first))
                visit(user, {&waiting.front()->first, waiting.front()->second.length + 1});
        return visits;
    }

    const std::optional<Scope>& scopeFor(const Path& file) {
        const auto [entry, isNew] = scopes_.try_emplace(file);
        if (isNew)
            entry->second = named_.contains(toLower(file.filename().string())) ? Scope{root_}
                                                                               : scopeOf(file, root_, before_, after_);
        return entry->second;
    }

    void follow(std::size_t cause) {
        const Visits visits = spread(startsOf(reach_.causes[cause]));
        for (const auto& [file, visit] : visits) {
            if (!reach_.causes[cause].isCosmetic)
                reach_.files.insert(file);
            addRoute(file, {cause, visit.length}, visits, visit.from);
        }
        std::set<std::pair<Path, bool>> covered;
        for (const auto& [file, visit] : visits) {
            const std::optional<Scope>& scope = scopeFor(file);
            if (!scope || !covered.emplace(scope->folder, scope->isOnlyForScenes).second)
                continue;
            for (const Path& each : index_.files())
                if (itemKindOf(each) >= (scope->isOnlyForScenes ? Kind::Prefab : Kind::Shader) &&
                    isWithin(each, scope->folder))
                    addRoute(each, {cause, visit.length + 1, !isCodeFile(file)}, visits, &file);
        }
    }

    /// Null if it is no item.
    Reached* itemAt(const Path& file) {
        const std::optional<Kind> kind = itemKindOf(file);
        if (!kind)
            return nullptr;
        if (const auto known = items_.find(file); known != items_.end())
            return &known->second;
        Reached item{.kind = *kind};
        if (const auto old = oldPaths_.find(file); old != oldPaths_.end())
            item.before = old->second;
        else if (!movedAway_.contains(file) && before_.files().isFile(file))
            item.before = file;
        if (after_.files().isFile(file))
            item.after = file;
        return item.path().empty() ? nullptr : &items_.emplace(file, std::move(item)).first->second;
    }

    void addRoute(const Path& file, const Route& route, const Visits& visits, const Path* from) {
        Reached* item = itemAt(file);
        if (item == nullptr || (!item->routes.empty() && item->routes.back().cause == route.cause))
            return;
        item->routes.push_back(route);
        const auto [best, isFirst] = bestRoutes_.try_emplace(item, route);
        if (!isFirst && rankOf(route) >= rankOf(best->second))
            return;
        best->second = route;
        item->through.clear();
        for (const Path* step = from; step != nullptr && visits.at(*step).from != nullptr; step = visits.at(*step).from)
            item->through.push_back(*step);
    }

    Path root_;
    compiler::Compiler& before_;
    compiler::Compiler& after_;
    std::string named_;
    Reach reach_;
    UserIndex index_;
    std::map<Path, Path> oldPaths_;
    std::set<Path> movedAway_;
    std::map<Path, std::optional<Scope>> scopes_;
    std::map<Path, Reached> items_;
    std::map<const Reached*, Route> bestRoutes_;
};

} // namespace

Path assetBehind(const Path& file) {
    return extensionOf(file) == ".meta" ? Path(file).replace_extension() : file;
}

bool isItemFile(const Path& file) {
    return itemKindOf(file).has_value();
}

Reach findReach(const revision::Base& base, compiler::Compiler& before, compiler::Compiler& after,
                const std::vector<std::string>& named) {
    std::vector<Cause> causes = causesIn(base, after.files());
    if (std::ranges::all_of(causes, isIdleChange, &Cause::change))
        return {};
    return ReachFinder(base, before, after, std::move(causes), named).run();
}

} // namespace shadery::session::diff
