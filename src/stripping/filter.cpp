#include "stripping/filter.h"

#include "base/limits.h"
#include "diagnostics/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace shadery::stripping {
namespace {

/// Goes through the sets in turn. Partial variants are merged as soon as no later ban can tell them apart.
class Tally {
public:
    Tally(const std::vector<Names>& sets, const std::vector<AnyFilter>& steps) : sets_(sets), due_(sets.size() + 1) {
        for (std::size_t index = 0; index < sets.size(); ++index)
            for (const std::string& keyword : sets[index])
                knownAfter_[keyword] = index + 1;
        for (const AnyFilter& step : steps) {
            for (const Filter& filter : step) {
                for (const Ban& ban : filter)
                    schedule(ban);
                ++filterCount_;
            }
            stepEnds_.push_back(filterCount_);
        }
    }

    double count(const std::vector<shaderlab::Keywords>& bases) const {
        Groups groups;
        for (const shaderlab::Keywords& base : bases) {
            Group group{.isKeptBy = std::string(filterCount_, kYes)};
            for (const std::string& keyword : base)
                turnOn(group, keyword);
            advance(std::move(group), 0, 1, groups);
        }
        for (std::size_t index = 0; index < sets_.size(); ++index) {
            Groups next;
            for (const auto& [group, size] : groups) {
                for (const std::string& entry : sets_[index]) {
                    Group longer = group;
                    turnOn(longer, entry);
                    advance(std::move(longer), index + 1, size, next);
                }
            }
            groups = std::move(next);
        }
        double total = 0;
        for (const auto& [group, size] : groups)
            total += size;
        return total;
    }

private:
    static constexpr char kYes = '1', kNo = '0';

    /// Partial variants that will fare alike.
    struct Group {
        /// A character for each filter.
        std::string isKeptBy;
        /// Those of their keywords that a ban has yet to look at.
        std::set<std::string_view> keywords;

        auto operator<=>(const Group&) const = default;
    };
    using Groups = std::map<Group, double>;

    struct DueBan {
        const Ban* ban;
        std::size_t filter;
    };

    /// A ban is judged once the last set that holds one of its keywords has been chosen from.
    void schedule(const Ban& ban) {
        std::size_t when = 0;
        for (const Names* names : {&ban.on, &ban.off})
            for (const std::string& keyword : *names)
                if (const auto found = knownAfter_.find(keyword); found != knownAfter_.end())
                    when = std::max(when, found->second);
        due_[when].push_back({&ban, filterCount_});
        for (const Names* names : {&ban.on, &ban.off})
            for (const std::string& keyword : *names)
                neededUntil_[keyword] = std::max(neededUntil_[keyword], when);
    }

    void turnOn(Group& group, std::string_view keyword) const {
        if (neededUntil_.contains(keyword))
            group.keywords.insert(keyword);
    }

    void advance(Group group, std::size_t chosen, double size, Groups& groups) const {
        const auto isOn = [&](const std::string& keyword) { return group.keywords.contains(keyword); };
        for (const auto& [ban, filter] : due_[chosen])
            if (std::ranges::all_of(ban->on, isOn) && std::ranges::none_of(ban->off, isOn))
                group.isKeptBy[filter] = kNo;
        std::size_t start = 0;
        for (const std::size_t end : stepEnds_) {
            if (group.isKeptBy.find(kYes, start) >= end)
                return;
            start = end;
        }
        std::erase_if(group.keywords, [&](std::string_view keyword) { return neededUntil_.at(keyword) <= chosen; });
        groups[std::move(group)] += size;
        if (groups.size() > limits::kVariants)
            throw InputError(
                "limit"_rule,
                fmt::format("the URP assets strip variants in more ways than the limit of {}", limits::kVariants), {});
    }

    const std::vector<Names>& sets_;
    /// By the number of sets that have been chosen from.
    std::vector<std::vector<DueBan>> due_;
    std::map<std::string_view, std::size_t> knownAfter_, neededUntil_;
    std::size_t filterCount_ = 0;
    std::vector<std::size_t> stepEnds_;
};

} // namespace

double countKept(const std::vector<shaderlab::Keywords>& bases, const std::vector<Names>& sets,
                 const std::vector<AnyFilter>& steps) {
    return Tally(sets, steps).count(bases);
}

} // namespace shadery::stripping
