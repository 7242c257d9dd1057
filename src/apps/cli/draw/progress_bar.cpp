#include "apps/cli/draw/progress_bar.h"

#include "platform/process.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

constexpr const char* kClearLine = "\r\x1b[K";

} // namespace

ProgressBar::ProgressBar(int steps, const char* noun)
    : steps_(steps), noun_(noun), isShown_(steps > 1 && platform::isTerminal(stderr)) {}

ProgressBar::~ProgressBar() {
    if (isShown_)
        std::fputs(kClearLine, stderr);
}

void ProgressBar::show(int done) const {
    if (!isShown_)
        return;
    constexpr int kWidth = 30;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    const std::string left = done == 0 ? "" : fmt::format(", {:.0f} s left", spent.count() * (steps_ - done) / done);
    fmt::print(stderr, "{}[{:{}}] {} {} of {}{}", kClearLine, std::string(kWidth * done / steps_, '#'), kWidth, noun_,
               done, steps_, left);
}

} // namespace shadery::cli
