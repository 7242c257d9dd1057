// The frame's draws, a pixel's values, and the findings.
#include "apps/viewer/window/widgets.h"
#include "base/text.h"
#include "diagnostics/merge.h"

#include <algorithm>

namespace shadery::viewer {
namespace {

/// A pass's heading, or one of its draws.
struct DrawLine {
    std::size_t pass = 0;
    std::optional<std::size_t> draw;
};

std::vector<DrawLine> drawLinesOf(const std::vector<PassRow>& passes) {
    std::vector<DrawLine> lines;
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        lines.push_back({pass});
        for (std::size_t draw = 0; draw < passes[pass].draws.size(); ++draw)
            lines.push_back({pass, draw});
    }
    return lines;
}

bool isLastDraw(const Session& session, const DrawLine& line) {
    const std::optional<inspect::DrawIndex>& last = session.request().lastDraw;
    return last && last->pass == line.pass && line.draw == last->draw;
}

/// Gives the index of the line that it moved to, if it moved.
std::optional<int> drawStepper(Session& session, const std::vector<DrawLine>& lines) {
    std::vector<int> draws;
    for (std::size_t index = 0; index < lines.size(); ++index)
        if (lines[index].draw)
            draws.push_back(static_cast<int>(index));
    const int count = static_cast<int>(draws.size());
    const auto current = std::ranges::find_if(draws, [&](int index) { return isLastDraw(session, lines[index]); });
    // One past the last draw stands for the finished picture.
    const int before = static_cast<int>(current - draws.begin()) + 1;
    int step = before;
    const bool hasKeys = !ImGui::GetIO().WantTextInput;
    step -= ImGui::ArrowButton("back", ImGuiDir_Left) || (hasKeys && ImGui::IsKeyPressed(ImGuiKey_UpArrow));
    ImGui::SameLine();
    step += ImGui::ArrowButton("on", ImGuiDir_Right) || (hasKeys && ImGui::IsKeyPressed(ImGuiKey_DownArrow));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-7 * ImGui::GetFontSize());
    ImGui::SliderInt("##step", &step, 1, count + 1, step > count ? "finished" : fmt::format("%d of {}", count).c_str());
    ImGui::SameLine();
    if (ImGui::Button("Time again", {-FLT_MIN, 0}))
        session.measureDraws();
    step = std::clamp(step, 1, count + 1);
    if (step == before)
        return std::nullopt;
    const DrawLine* line = step > count ? nullptr : &lines[draws[step - 1]];
    session.setLastDraw(line ? std::optional(inspect::DrawIndex{line->pass, *line->draw}) : std::nullopt);
    return line ? std::optional(draws[step - 1]) : std::nullopt;
}

void showRightAligned(const std::string& text, ImU32 color) {
    ImGui::TableNextColumn();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         ImGui::CalcTextSize(text.c_str()).x);
    showText(text, color);
}

void drawDrawLine(Session& session, int id, const DrawLine& line) {
    const Status& status = session.status();
    const PassRow& pass = (*status.passes)[line.pass];
    const inspect::PassProfile* profile = status.profile ? &status.profile->passes[line.pass] : nullptr;
    const auto timeText = [&](double time) { return status.profile->timed ? fmt::format("{:.2f}", time) : ""; };
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (!line.draw) {
        ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, ImGui::GetColorU32(ImGuiCol_TableHeaderBg));
        showText(pass.name, kValueColor);
        ImGui::TableSetColumnIndex(2);
        return showRightAligned(profile ? timeText(profile->milliseconds) : "", kValueColor);
    }
    const DrawRow& draw = pass.draws[*line.draw];
    const std::string copies = draw.instances > 1 ? fmt::format(" ×{}", draw.instances) : "";
    if (selectableRow(id, "  " + draw.object + copies, isLastDraw(session, line))) {
        session.setLastDraw(inspect::DrawIndex{line.pass, *line.draw});
        session.selectObject(draw.object);
    }
    showTooltip(fmt::format("{}\nmaterial {}, pass {}", draw.shader, draw.material, draw.pass));
    if (profile == nullptr)
        return;
    const inspect::DrawProfile& measured = profile->draws[*line.draw];
    showRightAligned(fmt::to_string(measured.counts.triangles), kDimColor);
    showRightAligned(fmt::to_string(measured.counts.fragments), kDimColor);
    showRightAligned(timeText(measured.milliseconds), 0);
}

void drawTraceRow(Ui& ui, int id, const TraceRow& row) {
    if (row.kind == TraceRow::Kind::Place)
        return showText(row.text, kWarningColor);
    if (row.kind == TraceRow::Kind::Source) {
        showText(fmt::format("{:4}", row.line), kDimColor);
        ImGui::SameLine();
        return showText(row.text);
    }
    const float left = ImGui::GetCursorPosX(), gutter = ImGui::CalcTextSize("0000").x;
    if (const std::vector<double>& numbers = row.numbers; numbers.size() >= 3) {
        ImGui::SetCursorPosX(left + gutter - ImGui::GetTextLineHeight());
        showSwatch({numbers[0], numbers[1], numbers[2]});
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(left + 1.5F * gutter);
    const bool isPainted = !row.variable.empty() && row.variable == ui.session.request().view;
    const bool isFinite = std::ranges::all_of(row.numbers, [](double each) { return std::isfinite(each); });
    if (selectableRow(id, row.text, isPainted, isFinite ? kValueColor : kErrorColor) && !row.variable.empty())
        ui.session.setView(isPainted ? "" : row.variable);
    showTooltip(row.detail + (row.variable.empty() ? "" : "\nClick to paint it over the picture"));
}

template <typename DrawRow>
void forVisibleRows(std::size_t count, const DrawRow& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            draw(index);
}

} // namespace

void drawDrawsTab(Ui& ui) {
    Session& session = ui.session;
    const Status& status = session.status();
    if (!status.passes)
        return showWrapped("Nothing has been drawn.", kDimColor);
    const std::vector<DrawLine> lines = drawLinesOf(*status.passes);
    const std::optional<int> movedTo = drawStepper(session, lines);
    if (status.profile)
        showWrapped(inspect::describeTiming(*status.profile), kDimColor);
    if (!ImGui::BeginTable("draws", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX))
        return;
    const float em = ImGui::GetFontSize();
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Draw");
    for (const auto& [name, width] : {std::pair("Triangles", 4.2F), {"Fragments", 4.8F}, {"ms", 3.2F}})
        ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthFixed, width * em);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    showText("Draw", kDimColor);
    for (int column = 1; column < 4; ++column)
        showRightAligned(ImGui::TableGetColumnName(column), kDimColor);
    if (movedTo)
        ImGui::SetScrollY(*movedTo * (em + 2 * ImGui::GetStyle().CellPadding.y) - ImGui::GetWindowHeight() / 2);
    forVisibleRows(lines.size(), [&](int index) { drawDrawLine(session, index, lines[index]); });
    ImGui::EndTable();
}

void drawPixelTab(Ui& ui) {
    const auto report = ui.session.status().pixel;
    if (!report || !ui.session.request().pixel)
        return showWrapped(ui.session.request().pixel ? "Tracing…"
                           : armedDecals(ui)          ? "Ctrl+click the picture to see a pixel's values."
                                                      : "Click the picture to see a pixel's values.",
                           kDimColor);
    const glm::vec4& color = report->color;
    showSwatch(color);
    ImGui::SameLine();
    showText(fmt::format("{}, {}", report->pixel.x, report->pixel.y));
    ImGui::SameLine();
    showText(fmt::format("linear ({:.4g}, {:.4g}, {:.4g}, {:.4g})", color.r, color.g, color.b, color.a), kDimColor);
    ImGui::SeparatorText(counted(report->draws.size(), "draw").c_str());
    const float rows = std::clamp<float>(report->draws.size(), 1, 5.5F);
    if (ImGui::BeginChild("draws", {0, rows * ImGui::GetTextLineHeightWithSpacing()}))
        forVisibleRows(report->draws.size(), [&](int index) {
            const PixelDraw& draw = report->draws[index];
            const bool isDrawn = draw.outcome == inspect::Outcome::Drawn;
            showSwatch(draw.after);
            ImGui::SameLine();
            if (selectableRow(index, fmt::format("{}: {}", draw.object, inspect::outcomeWords(draw.outcome)),
                              report->traced == index, isDrawn ? 0 : kDimColor))
                ui.session.traceDraw(index);
            showTooltip(draw.shader);
        });
    ImGui::EndChild();
    for (const std::string& remark : report->remarks)
        showWrapped(remark, kErrorColor);
    ImGui::Separator();
    ImGui::PushFont(ui.fonts.code, ImGui::GetStyle().FontSizeBase - 1);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2 * ui.scale);
    if (ImGui::BeginChild("values", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar))
        forVisibleRows(report->rows.size(), [&](int index) { drawTraceRow(ui, index, report->rows[index]); });
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

Diagnostics findingsOf(const Status& status) {
    Diagnostics findings = status.findings;
    addEachOnce(findings, status.notes);
    return findings;
}

void drawFindingsTab(Ui& ui) {
    const Diagnostics findings = findingsOf(ui.session.status());
    if (findings.empty())
        showWrapped("No findings. Your shaders are checked as by `shadery check` after each save.", kDimColor);
    for (const Diagnostic& finding : findings) {
        showDiagnostic(ui, finding);
        ImGui::Separator();
    }
}

} // namespace shadery::viewer
