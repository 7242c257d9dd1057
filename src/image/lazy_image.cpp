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
    const auto decodeNext = [&] {
        const std::size_t index = next++;
        if (index < waiting.size())
            waiting[index]->wait();
        return index < waiting.size();
    };
    // Each holds a few copies of an image while it works.
    constexpr std::size_t kMostThreads = 4;
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>({std::thread::hardware_concurrency(), waiting.size(), kMostThreads}))
        helpers.emplace_back([&](const std::stop_token& stop) {
            while (!stop.stop_requested() && decodeNext()) {
            }
        });
    while (decodeNext())
        checkDeadline();
}

} // namespace shadery::image
