// The frame debugger's page: one HTML file that needs no other. Its markup, style and script are in report/.
#pragma once

#include "inspect/report/snapshots.h"
#include "inspect/views/view.h"

namespace shadery::inspect {

struct ReportOptions {
    std::string title;
    /// Shown on the page, with those that making it adds.
    Diagnostics notes;
    std::size_t snapshotBytes = SnapshotOptions().budgetBytes;
};

struct HtmlReport {
    std::string html;
    /// About the report itself.
    Diagnostics notes;
};

/// `frame` and `profile` are those of the input's scene.
HtmlReport makeReport(const ViewInput& input, const frame::Frame& frame, const Profile& profile,
                      const ReportOptions& options);

} // namespace shadery::inspect
