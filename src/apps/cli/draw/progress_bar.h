#pragma once

#include <chrono>

namespace shadery::cli {

/// On stderr, and only if that is a terminal and there are several steps. It leaves nothing behind.
class ProgressBar {
public:
    explicit ProgressBar(int steps, const char* noun = "frame");
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(int done) const;

private:
    int steps_;
    const char* noun_;
    bool isShown_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace shadery::cli
