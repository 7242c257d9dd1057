#include "session/diff/comparer.h"

#include "platform/files.h"
#include "project/folders.h"
#include "session/diff/findings.h"
#include "session/diff/groups.h"
#include "session/diff/lacks.h"
#include "session/diff/mentions.h"
#include "session/diff/package_versions.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::session::diff {
namespace {

/// The device's pipelines live as long as the compilers that made their programs.
constexpr std::size_t kMostShadersAtOnce = 24;
constexpr std::size_t kMostItemsAtOnce = 200;
/// Of an item.
constexpr std::size_t kMostCausesListed = 50;
constexpr std::size_t kMostWordsListed = 40;

Host hostOfBase(const revision::Base& base) {
    Host host = nativeHost();
    host.files = base.files;
    return host;
}

std::vector<std::string> optionsThatNameFiles(const Settings& settings) {
    const loaders::Overrides& overrides = settings.input.overrides;
    std::vector<std::string> values = {settings.input.previewScene, overrides.mesh, overrides.pipeline,
                                       overrides.volume, settings.compiler.config.string()};
    values.append_range(overrides.assignments);
    return values;
}

const gpu::Picture* pictureIn(const Look& look) {
    return look.picture ? &*look.picture : nullptr;
}

/// Whether what changed in that file is told at this item. A shader or prefab is an item itself, and has its words
/// there. Any other file is told wherever it reaches, as it has no place of its own.
bool lendsWords(const Reached& reached, const Route& route, const Path& file) {
    if (route.length == 0)
        return true;
    const bool isParent = reached.kind == Kind::Material && extensionOf(file) == ".mat";
    const bool isNear = route.length == 1 || route.cause == reached.routes.front().cause;
    return (isNear && isParent) || (!isItemFile(file) && !isCodeFile(assetBehind(file)));
}

bool haveOtherKeywords(const Look& before, const Look& after) {
    return !before.materials.empty() && !after.materials.empty() &&
           declaredKeywordsOf(*before.materials.front()) != declaredKeywordsOf(*after.materials.front());
}

bool hasIgnoredPart(const Path& file, const Path& folder) {
    return std::ranges::any_of(file.lexically_relative(folder),
                               [](const Path& part) { return part != "." && project::isIgnoredByUnity(part); });
}

/// Whether Unity imports nothing from where it lies, and no path on the command line leads there. A whole project
/// may lie in such a folder, and then only the folders within it count.
bool isHiddenFromUnity(const FileSystem& files, const Path& file, const Path& root, std::span<const Path> named) {
    if (file.empty())
        return true;
    if (!hasIgnoredPart(file, root))
        return false;
    const auto leadsThere = [&](const Path& path) {
        return !path.empty() && isWithin(file, path) && !hasIgnoredPart(file, path);
    };
    const project::Home home = project::Home::of(files, file);
    return std::ranges::none_of(named, leadsThere) && !leadsThere(home.projectRoot);
}

/// A changed file that reaches no item, such as a script or a saved render, is no part of what is reported.
std::size_t countCauses(const Reach& reach) {
    std::set<std::size_t> causes;
    for (const Reached& reached : reach.items)
        causes.insert_range(reached.routes | std::views::transform(&Route::cause));
    std::set<Path> files;
    for (const std::size_t cause : causes)
        files.insert(reach.causes[cause].change.path);
    return files.size();
}

} // namespace

Comparer::Comparer(const revision::Base& base, const Settings& settings, ReportFolder& folder)
    : base_(base), settings_(settings), folder_(folder), before_(hostOfBase(base), settings),
      after_(nativeHost(), settings),
      reach_(findReach(base, before_.compiler(), after_.compiler(), optionsThatNameFiles(settings))) {
    for (const revision::FileChange& change : base.changes)
        if (change.kind == revision::ChangeKind::Renamed)
            renamed_[change.oldPath] = change.path;
}

bool Comparer::isWanted(const Reached& reached) const {
    if (isHiddenFromUnity(*base_.files, reached.before, base_.root, settings_.paths) &&
        isHiddenFromUnity(diskFiles(), reached.after, base_.root, settings_.paths))
        return false;
    return settings_.paths.empty() || std::ranges::any_of(settings_.paths, [&](const Path& path) {
               const auto isCause = [&](const Route& route) {
                   return assetBehind(reach_.causes[route.cause].change.path) == path;
               };
               return isWithin(reached.path(), path) || isWithin(reached.before, path) ||
                      (!isItemFile(path) && std::ranges::any_of(reached.routes, isCause));
           });
}

bool Comparer::hasOnlyCosmeticCauses(const Reached& reached) const {
    return std::ranges::all_of(reached.routes,
                               [&](const Route& route) { return reach_.causes[route.cause].isCosmetic; });
}

Result Comparer::run(const Progress& progress) {
    std::erase_if(reach_.items, [&](const Reached& reached) { return !isWanted(reached); });
    Result result{.changedFiles = countCauses(reach_)};
    result.notes = notesOnGaps(reach_);
    result.notes.append_range(notesOnPackageVersions(base_, after_.compiler()));
    // A shader's materials follow it, while its programs are at hand.
    std::ranges::stable_sort(reach_.items, {}, [&](const Reached& reached) {
        const Path& cause = reach_.causes[reached.routes.front().cause].change.path;
        const Path& used = reached.through.empty() ? cause : reached.through.front();
        return std::tuple(reached.kind >= Kind::Prefab, isShaderKind(reached.kind) ? reached.path() : used,
                          reached.kind);
    });
    folder_.removeEarlierPictures();
    std::set<std::string> shaders;
    std::size_t items = 0;
    for (const Reached& reached : reach_.items) {
        progress(result.items.size(), reach_.items.size());
        if (shaders.size() >= kMostShadersAtOnce || items++ >= kMostItemsAtOnce) {
            before_.forget();
            after_.forget();
            shaders.clear();
            items = 0;
        }
        const Item& item = result.items.emplace_back(compare(reached));
        shaders.insert(reached.kind == Kind::Scene ? item.path : item.shader);
    }
    if (device_)
        result.device = device_->name();
    groupItems(result);
    return result;
}

Item Comparer::compare(const Reached& reached) {
    Item item{.path = displayPath(reached.path()), .kind = reached.kind};
    if (!reached.before.empty() && reached.before != reached.path())
        item.oldPath = displayPath(reached.before);
    addCauses(reached, item);
    const bool isCosmetic = hasOnlyCosmeticCauses(reached);
    const auto startDevice = [&] {
        if (reached.kind != Kind::Compute && !device_)
            device_.emplace(settings_.device, settings_.timeoutSeconds);
    };
    // It opens while the sides are checked.
    if (!isCosmetic)
        startDevice();

    Pair pair{reached, before_.check(reached.kind, reached.before), after_.check(reached.kind, reached.after)};
    if (const compiler::ShaderPointer& shader = pair.after.shader ? pair.after.shader : pair.before.shader)
        item.shader = shader->name;
    // A comment may silence a finding, and a space of the wrong kind is an error.
    if (isCosmetic && pair.before.isBroken == pair.after.isBroken) {
        addFindings(pair, item);
        return item;
    }
    startDevice();
    if (device_) {
        before_.draw(reached.kind, reached.before, *device_, pair.before);
        after_.draw(reached.kind, reached.after, *device_, pair.after);
    }
    noteWhatIsLacking(pair.before, pair.after, item);
    const std::string obstacle = obstacleTo(pair);
    const bool isComparable = obstacle.empty();
    if (!isComparable)
        item.notes.insert(item.notes.begin(), obstacle);
    if (pair.before.picture || pair.after.picture)
        item.pictures = folder_.addPictures(reached.path(), pictureIn(pair.before), pictureIn(pair.after),
                                            isComparable && pair.before.refusal.empty() && pair.after.refusal.empty());
    if (isComparable) {
        addFindings(pair, item);
        addFigures(pair, item);
    }

    if (reached.before.empty() || reached.after.empty())
        item.status = reached.before.empty() ? Status::Added : Status::Removed;
    else
        item.status = isComparable ? verdictOn(pair, item) : Status::Unknown;
    // An old side that is only not at hand is not known to have lacked the file.
    if (!isComparable && reach_.causes[reached.routes.front().cause].gap != nullptr)
        item.status = Status::Unknown;
    if (item.status == Status::Same && item.pictures)
        folder_.dropPictures(*item.pictures);
    return item;
}

std::string Comparer::obstacleTo(const Pair& pair) const {
    for (const Route& route : pair.reached.routes)
        if (const revision::IncomparableFile* gap = reach_.causes[route.cause].gap)
            return fmt::format("`{}` cannot be compared: {}", displayPath(gap->path), gap->reason);
    const bool hasTwoDevices = pair.before.picture && pair.after.picture && pair.before.device != pair.after.device;
    return hasTwoDevices ? "the sides were drawn on different devices" : "";
}

void Comparer::addCauses(const Reached& reached, Item& item) {
    for (const Path& file : reached.through)
        item.through.push_back(displayPath(file));
    for (const Route& route : reached.routes) {
        const revision::FileChange& change = reach_.causes[route.cause].change;
        const Path& file = change.path;
        if (item.because.size() == kMostCausesListed)
            break;
        // A `.meta` that only comes, goes or moves with its asset says nothing more.
        if (change.kind != revision::ChangeKind::Modified && file != assetBehind(file) &&
            std::ranges::contains(item.because, displayPath(assetBehind(file))))
            continue;
        // A renamed file that is not at hand is a cause twice.
        if (std::ranges::contains(item.because, displayPath(file)))
            continue;
        item.because.push_back(displayPath(file));
        if (reached.before.empty() || reached.after.empty() || !lendsWords(reached, route, file))
            continue;
        for (const std::string& sentence : unseen_.wordsOf(route.cause))
            if (item.words.size() < kMostWordsListed)
                item.words.push_back(route.length == 0 ? sentence
                                                       : fmt::format("`{}`: {}", file.filename().string(), sentence));
    }
}

void Comparer::addFindings(const Pair& pair, Item& item) {
    // What is gone with its file is not mended.
    if (pair.reached.after.empty())
        return;
    auto [added, mended] = compareFindings(pair.before.findings, pair.after.findings, renamed_);
    // What was not linted has no warnings to compare with.
    const auto isWarning = [](const Diagnostic& finding) { return finding.severity != Severity::Error; };
    const auto isWhole = [](const Look& look) { return look.isLinted && look.refusal.empty(); };
    if (!isWhole(pair.before))
        std::erase_if(added, isWarning);
    if (!isWhole(pair.after) || pair.after.isBroken)
        std::erase_if(mended, isWarning);
    if (!pair.after.refusal.empty())
        mended.clear();
    // A new file is not to blame for the warnings of the old ones that it uses.
    if (pair.reached.before.empty())
        std::erase_if(added, [&](const Diagnostic& finding) {
            return isWarning(finding) && !reach_.files.contains(finding.span.file().path());
        });
    after_.subtractBaseline(pair.reached.after, pair.after.findings, added);
    item.newFindings = std::move(added);
    item.mendedFindings = std::move(mended);
}

void Comparer::addFigures(const Pair& pair, Item& item) {
    const Reached& reached = pair.reached;
    // Counting reads the whole build, and a material bears on it only by its keywords.
    const bool countsVariants = reached.kind == Kind::Shader || reached.kind == Kind::Graph ||
                                (reached.kind == Kind::Material && haveOtherKeywords(pair.before, pair.after));
    const auto add = [&](Side& side, const Path& file, const Look& look, std::optional<Cost>& cost,
                         std::optional<double>& variants) {
        if (!look.shader || look.isBroken)
            return;
        cost = side.costOf(file);
        if (countsVariants)
            variants = side.variantsOf(*look.shader, file);
    };
    add(before_, reached.before, pair.before, item.cost.before, item.variants.before);
    add(after_, reached.after, pair.after, item.cost.after, item.variants.after);
}

Status Comparer::verdictOn(const Pair& pair, Item& item) {
    const auto& [reached, before, after] = pair;
    if (after.isBroken && !before.isBroken)
        return Status::Broken;
    if (!before.refusal.empty() || !after.refusal.empty())
        return Status::Unknown;
    if (before.isBroken && !after.isBroken)
        return Status::Fixed;
    if (item.pictures && item.pictures->changedPixels > 0)
        return Status::Changed;
    if (after.isBroken && (reached.kind < Kind::Prefab || !before.picture || !after.picture)) {
        const auto error = std::ranges::max_element(after.findings, {}, &Diagnostic::severity);
        item.notes.insert(item.notes.begin(), "it is broken both before and after" +
                                                  (error == after.findings.end() ? "" : ": " + error->message));
        return item.newFindings.empty() && item.mendedFindings.empty() ? Status::Unknown : Status::Changed;
    }
    std::string what = unseen_.find(reached, before, after);
    if (what.empty() && item.cost.differ())
        what = "the cost";
    if (what.empty() && item.variants.differ())
        what = "the variants that a build keeps";
    if (!what.empty()) {
        item.notes.insert(item.notes.begin(),
                          (reached.kind == Kind::Compute ? "changed: " : "changed, not visible in the preview: ") +
                              what);
        return Status::Changed;
    }
    const bool mayHide = reached.kind >= Kind::Prefab && mayHideChanges(before, after);
    if (mayHide)
        item.notes.insert(item.notes.begin(), "the picture is the same, but it leaves something out");
    return mayHide ? Status::Unknown : Status::Same;
}

} // namespace shadery::session::diff
