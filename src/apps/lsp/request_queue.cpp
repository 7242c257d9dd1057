#include "apps/lsp/request_queue.h"

#include <optional>

namespace shadery::lsp {

RequestQueue::RequestQueue(Client& client, ide::CostMeter meter)
    : client_(client), meter_(std::move(meter)), thread_([this] { run(); }) {}

RequestQueue::~RequestQueue() {
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    hasNews_.notify_all();
    thread_.join();
}

void RequestQueue::add(Request request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(std::make_shared<const Request>(std::move(request)));
    hasNews_.notify_all();
}

void RequestQueue::withdraw(const std::function<bool(const Request&)>& isMeant, const Refusal& refusal) {
    const std::scoped_lock lock(mutex_);
    for (const auto& request : requests_)
        if (isMeant(*request))
            client_.refuse(request->id, refusal);
    std::erase_if(requests_, [&](const auto& request) { return isMeant(*request); });
}

void RequestQueue::waitUntilAnswered() {
    std::unique_lock lock(mutex_);
    hasNews_.wait(lock, [&] { return requests_.empty(); });
}

bool RequestQueue::isAwaited(const Request& request) const {
    return !requests_.empty() && requests_.front().get() == &request;
}

void RequestQueue::run() {
    ReaderSeries quickReaders, slowReaders(true);
    for (std::unique_lock lock(mutex_); !isEnding_;) {
        if (requests_.empty()) {
            hasNews_.wait(lock);
            continue;
        }
        const std::shared_ptr<const Request> request = requests_.front();
        lock.unlock();
        ReaderSeries& readers = request->feature->pace == Pace::Quick ? quickReaders : slowReaders;
        Json result;
        std::optional<Refusal> refusal;
        try {
            ide::Reader& reader = readers.at(request->moment);
            reader.beforeEachAnalysis([this, request] {
                const std::scoped_lock guard(mutex_);
                if (isEnding_ || !isAwaited(*request))
                    throw Refusal(ErrorCode::RequestCancelled, "the server is ending");
            });
            result = request->feature->answer(
                {request->params, request->moment->documents, request->document, reader, meter_, client_});
        } catch (const std::exception&) {
            refusal = currentRefusal();
        }
        lock.lock();
        if (!isAwaited(*request))
            continue;
        if (refusal)
            client_.refuse(request->id, *refusal);
        else
            client_.answer(request->id, std::move(result));
        requests_.pop_front();
        hasNews_.notify_all();
    }
}

} // namespace shadery::lsp
