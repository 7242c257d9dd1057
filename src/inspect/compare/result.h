// What came of an image test, and the files that report a run of them.
#pragma once

#include "diagnostics/diagnostic.h"
#include "inspect/compare/measure.h"

#include <optional>

namespace shadery::inspect {

/// Missing: there is no approved picture. Error: there is nothing to compare, as when the input is broken.
enum class Verdict : std::uint8_t { Passed, Updated, Failed, Missing, Error };

inline constexpr std::array<const char*, 5> kVerdictNames = {"passed", "updated", "failed", "missing", "error"};

/// Of a test that did not pass.
struct ResultPicture {
    /// "expected", "actual" or "difference".
    std::string role;
    std::string file;
    /// A `data:` address. Empty if the page has no room for it.
    std::string address;
};

struct TestResult {
    std::string input;
    std::string approved;
    Verdict verdict = Verdict::Error;
    /// Why it did not pass.
    std::vector<std::string> faults;
    std::optional<Measures> measures;
    std::vector<ResultPicture> pictures;
    Diagnostics notes;
    double seconds = 0;
    /// Whether approving its picture would make it pass. That is not so if another platform differs from it.
    bool canBeApproved = false;
    /// For a shell. Empty unless it can be approved.
    std::string approveCommand;

    bool isFine() const { return verdict == Verdict::Passed || verdict == Verdict::Updated; }
    const char* verdictName() const { return kVerdictNames[static_cast<std::size_t>(verdict)]; }
};

/// Such as "3 tests: 2 passed, 1 failed".
std::string summarise(std::span<const TestResult> results);

/// One page that needs no other file.
std::string resultsToHtml(std::span<const TestResult> results, const std::string& device);

std::string resultsToJunit(std::span<const TestResult> results);

} // namespace shadery::inspect
