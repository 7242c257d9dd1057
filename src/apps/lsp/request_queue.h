// Requests that are answered in turn, on a thread of their own.
#pragma once

#include "apps/lsp/features.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace shadery::lsp {

struct Request {
    Json id;
    const Feature* feature = nullptr;
    Json params;
    /// That at which it was asked.
    MomentPointer moment;
    /// One of the moment's, or null.
    const Document* document = nullptr;
};

/// Each request gets exactly one answer.
class RequestQueue {
public:
    RequestQueue(Client& client, ide::CostMeter meter);
    /// Drops those that wait.
    ~RequestQueue();

    void add(Request request);

    /// Refuses those that are meant at once. One that has been started on stops before its next analysis.
    void withdraw(const std::function<bool(const Request&)>& isMeant, const Refusal& refusal);

    void waitUntilAnswered();

private:
    void run();
    /// Whether the one that was started on still lacks its answer. The lock must be held.
    bool isAwaited(const Request& request) const;

    Client& client_;
    ide::CostMeter meter_;
    std::mutex mutex_;
    std::condition_variable hasNews_;
    bool isEnding_ = false;
    /// Those without an answer. The first may have been started on.
    std::deque<std::shared_ptr<const Request>> requests_;
    std::thread thread_;
};

} // namespace shadery::lsp
