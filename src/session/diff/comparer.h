// Compares what a change reaches, item by item.
#pragma once

#include "session/diff/report_folder.h"
#include "session/diff/unseen.h"

namespace shadery::session::diff {

class Comparer {
public:
    /// All three must outlive it. It opens a device only once there is something to draw.
    Comparer(const revision::Base& base, const Settings& settings, ReportFolder& folder);

    using Progress = std::function<void(std::size_t done, std::size_t all)>;
    /// What goes wrong with one item is in its result. Throws RunError.
    Result run(const Progress& progress);

    /// As TimedDevice's.
    bool abandonedFrame() const { return device_ && device_->abandonedFrame(); }

private:
    struct Pair {
        const Reached& reached;
        Look before;
        Look after;
    };

    bool isWanted(const Reached& reached) const;
    bool hasOnlyCosmeticCauses(const Reached& reached) const;
    Item compare(const Reached& reached);
    /// Why no difference between the sides could be trusted. Empty if there is no such reason.
    std::string obstacleTo(const Pair& pair) const;
    void addCauses(const Reached& reached, Item& item);
    void addFindings(const Pair& pair, Item& item);
    void addFigures(const Pair& pair, Item& item);
    Status verdictOn(const Pair& pair, Item& item);

    const revision::Base& base_;
    const Settings& settings_;
    ReportFolder& folder_;
    Side before_;
    Side after_;
    Reach reach_;
    UnseenChanges unseen_{reach_, before_, after_};
    std::map<Path, Path> renamed_;
    std::optional<TimedDevice> device_;
};

} // namespace shadery::session::diff
