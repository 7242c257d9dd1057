#include "image/lazy_image.h"

#include "diagnostics/deadline.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

namespace shadery::image {

LazyImage::Source::Source(Image outline, std::function<DecodedImage()> decode)
    : header(std::move(outline)), decoded(std::async(std::launch::deferred, std::move(decode))) {}

ImagePointer LazyImage::ifDecoded() const {
    if (source_ && source_->decoded.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return nullptr;
    try {
        return decode().image;
    } catch (...) {
        return nullptr; // Whoever decoded it has the error.
    }
}

void LazyImage::wait() const {
    if (source_)
        source_->decoded.wait();
}

void decodeTogether(std::span<const LazyImage> images) {
    std::vector<const LazyImage*> waiting;
    std::set<const Image*> seen;
    for (const LazyImage& image : images)
        if (image && !image.ifDecoded() && seen.insert(&image.header()).second)
            waiting.push_back(&image);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](const std::stop_token& stop) {
        for (std::size_t index = next++; index < waiting.size() && !stop.stop_requested(); index = next++) {
            waiting[index]->wait();
            checkDeadline();
        }
    };
    const auto help = [&](const std::stop_token& stop) {
        try {
            runWithDeadline("decoding", [&] { work(stop); });
        } catch (const InputError&) {
            return; // The caller's deadline is earlier, and it reports that.
        }
    };
    // Each holds a few copies of an image while it works.
    constexpr std::size_t kMostThreads = 4;
    const auto threads = std::min<std::size_t>({std::thread::hardware_concurrency(), waiting.size(), kMostThreads});
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < threads)
        helpers.emplace_back(help);
    work({});
}

} // namespace shadery::image
