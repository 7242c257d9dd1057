// What analyses learn for later ones. Nearly all of a variant is the same as in the one before, and as in other
// shaders.
#pragma once

#include "lang/hlsl/check/checker_memo.h"
#include "lang/hlsl/preprocess/preprocessor_memo.h"

#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace shadery::compiler {

/// It serves one analysis at a time, for as long as that lives.
struct AnalysisMemo {
    SourceMap sources;
    ir::Module module;
    hlsl::PreprocessorMemo preprocessor{sources};
    hlsl::ParserMemo parser;
    hlsl::CheckerMemo checker;
};

/// Safe to share between threads. No result depends on which memo an analysis gets.
class MemoPool {
public:
    /// Gives the memo back when it ends.
    using Loan = std::unique_ptr<AnalysisMemo, std::function<void(AnalysisMemo*)>>;

    /// A stage that reads other code than the first has a memo of its own. `unit` counts those.
    Loan lend(std::size_t unit);

private:
    struct Idle {
        std::unique_ptr<AnalysisMemo> memo;
        std::size_t unit = 0;
        std::thread::id lastUser;
    };

    void takeBack(std::unique_ptr<AnalysisMemo> memo, std::size_t unit);

    std::mutex mutex_;
    std::vector<Idle> idle_;
};

} // namespace shadery::compiler
