#include "compiler/memo_pool.h"

#include <algorithm>

namespace shadery::compiler {

MemoPool::Loan MemoPool::lend(std::size_t unit) {
    const auto giveBack = [this, unit](AnalysisMemo* memo) { takeBack(std::unique_ptr<AnalysisMemo>(memo), unit); };
    const std::scoped_lock lock(mutex_);
    // This thread's own knows the pass that it is working on.
    const auto best = std::ranges::max_element(idle_, {}, [&](const Idle& each) {
        return std::pair(each.unit == unit, each.lastUser == std::this_thread::get_id());
    });
    if (best == idle_.end() || best->unit != unit)
        return {new AnalysisMemo, giveBack};
    Loan loan(best->memo.release(), giveBack);
    idle_.erase(best);
    return loan;
}

// A memo forgets nothing by itself, so a full one is dropped. That costs one analysis from the start.
void MemoPool::takeBack(std::unique_ptr<AnalysisMemo> memo, std::size_t unit) {
    constexpr std::size_t kMostBytes = std::size_t{20} << 20;
    if (memo->preprocessor.bytes() + memo->parser.arena.bytes() + memo->module.arena.bytes() > kMostBytes)
        return;
    const std::scoped_lock lock(mutex_);
    idle_.push_back({std::move(memo), unit, std::this_thread::get_id()});
}

} // namespace shadery::compiler
