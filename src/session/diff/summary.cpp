#include "session/diff/summary.h"

#include "base/text.h"
#include "session/diff/markdown.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <ranges>

namespace shadery::session::diff {
namespace {

/// What each section leaves for every later one, so that many changed items cannot hide the one that was not compared.
constexpr std::size_t kLeastSectionBytes = 4000;
/// For a section's heading, its fold, and the count of what it left out.
constexpr std::size_t kSectionFrameBytes = 200;
constexpr std::size_t kMostSentences = 8;
constexpr std::size_t kMostGroupMembers = 20;
constexpr std::size_t kMostCauses = 2;

struct SummaryEntry {
    /// A line of a list.
    std::string head;
    /// The lines below it, which are the first to go where room is short.
    std::string details;
    std::size_t count = 1;
};

struct SummarySection {
    std::string title;
    std::vector<SummaryEntry> entries;
    bool isFolded = false;
    std::size_t mostBytes = kSummaryBytes;
};

std::string describeDelta(std::string_view name, double before, double after) {
    return fmt::format("{} {:.15g} → {:.15g} ({:+.15g})", name, before, after, after - before);
}

std::vector<std::string> figuresOf(const Item& item) {
    static constexpr std::pair<const char*, int Cost::*> kCounts[] = {{"ALU", &Cost::alu},
                                                                      {"transcendental", &Cost::transcendental},
                                                                      {"texture samples", &Cost::textureSamples},
                                                                      {"branches", &Cost::branches},
                                                                      {"loops", &Cost::loops}};
    std::vector<std::string> figures;
    if (item.pictures && item.pictures->changedPixels > 0) {
        const double percent = item.pictures->changedPercent();
        figures.push_back(percent < 0.1 ? counted(item.pictures->changedPixels, "pixel")
                                        : fmt::format("{:.1f}% of pixels", percent));
    }
    if (item.cost.differ())
        for (const auto& [name, count] : kCounts)
            if (const int before = *item.cost.before.*count, after = *item.cost.after.*count; before != after)
                figures.push_back(describeDelta(name, before, after));
    if (item.variants.differ())
        figures.push_back(describeDelta("variants", *item.variants.before, *item.variants.after));
    if (item.status == Status::Added && item.cost.after)
        figures.push_back(fmt::format("ALU {}", item.cost.after->alu));
    if (item.status == Status::Added && item.variants.after)
        figures.push_back(fmt::format("variants {:.15g}", *item.variants.after));
    return figures;
}

std::string describeItem(const Item& item) {
    std::string line = markdownCode(item.path);
    if (!item.oldPath.empty())
        line += ", was " + markdownCode(item.oldPath);
    const std::vector<std::string> figures = figuresOf(item);
    return figures.empty() ? line : line + ": " + join(figures, ", ");
}

std::string describeFinding(const Diagnostic& finding) {
    std::string line = fmt::format("{} {}", severityName(finding.severity), markdownCode(nameOf(finding.rule)));
    if (finding.span) {
        const int number = finding.span.line();
        line += " in " + markdownCode(finding.span.fileName() + (number > 0 ? fmt::format(":{}", number) : ""));
    }
    return line + ": " + markdownCode(finding.message);
}

std::string someFiles(std::span<const std::string> files) {
    std::vector<std::string> shown;
    for (const std::string& file : files | std::views::take(kMostCauses))
        shown.push_back(markdownCode(file));
    return join(shown, ", ") +
           (files.size() > shown.size() ? fmt::format(" and {} more", files.size() - shown.size()) : "");
}

std::string sentenceLines(std::span<const std::string> sentences) {
    std::string lines;
    for (const std::string& sentence : sentences | std::views::take(kMostSentences))
        lines += "  - " + markdownSentence(sentence) + "\n";
    if (sentences.size() > kMostSentences)
        lines += fmt::format("  - and {} more\n", sentences.size() - kMostSentences);
    return lines;
}

std::string detailLines(const Item& item) {
    std::string lines;
    const auto error = std::ranges::find(item.newFindings, Severity::Error, &Diagnostic::severity);
    if (error != item.newFindings.end())
        lines += "  - " + describeFinding(*error) + "\n";
    lines += sentenceLines(item.words) + sentenceLines(item.notes);
    std::vector<std::string> others = item.because;
    const bool isOwnChange = std::erase(others, item.path) > 0;
    if (others.empty())
        return lines;
    lines += (isOwnChange ? "  - Also reached by " : "  - Reached by ") + markdownCode(others.front());
    if (!item.through.empty())
        lines += ", through " + someFiles(item.through);
    if (others.size() > 1)
        lines += "; and by " + someFiles(std::span(others).subspan(1));
    return lines + "\n";
}

/// A shader's name may hold spaces, and is quoted as one.
std::string describeGroup(const Group& group, const std::string& shader) {
    if (shader.empty() || !group.title.ends_with(" " + shader))
        return markdownSentence(group.title);
    return markdownSentence(group.title.substr(0, group.title.size() - shader.size())) + " " + markdownCode(shader);
}

SummaryEntry entryOfGroup(const Result& result, const Group& group) {
    const Item& first = result.items[group.items.front()];
    const std::string details = first.status == Status::Same ? "" : detailLines(first);
    if (group.items.size() == 1)
        return {.head = "- " + describeItem(first) + "\n", .details = details};

    const std::size_t others = group.items.size() - 1;
    std::string fold = fmt::format("  <details><summary>{} more like it</summary>\n\n", others);
    for (const std::size_t index : group.items | std::views::drop(1) | std::views::take(kMostGroupMembers))
        fold += "  - " + describeItem(result.items[index]) + "\n";
    if (others > kMostGroupMembers)
        fold += fmt::format("  - and {} more\n", others - kMostGroupMembers);
    return {.head = fmt::format("- {}, such as {}\n", describeGroup(group, first.shader), describeItem(first)),
            .details = details + fold + "  </details>\n",
            .count = group.items.size()};
}

SummarySection sectionOfItems(const Result& result, std::string title, Status status) {
    SummarySection section{.title = std::move(title)};
    for (const Group& group : result.groups)
        if (result.items[group.items.front()].status == status)
            section.entries.push_back(entryOfGroup(result, group));
    if (status == Status::Same) {
        section.isFolded = true;
        section.mostBytes = kLeastSectionBytes;
    }
    return section;
}

SummarySection sectionOfFindings(std::string title, Diagnostics findings, bool isFolded) {
    std::ranges::stable_sort(findings, std::greater(), &Diagnostic::severity);
    SummarySection section{.title = std::move(title), .isFolded = isFolded, .mostBytes = 2 * kLeastSectionBytes};
    for (const Diagnostic& finding : findings)
        section.entries.push_back({.head = "- " + describeFinding(finding) + "\n"});
    return section;
}

SummarySection sectionOfNotes(const Diagnostics& notes) {
    SummarySection section{.title = "Notes", .mostBytes = kLeastSectionBytes};
    for (const Diagnostic& note : notes) {
        const std::string place = note.span ? markdownCode(note.span.fileName()) + ": " : "";
        const std::string help = note.help.empty() ? "" : "  - " + markdownSentence(note.help) + "\n";
        section.entries.push_back({.head = "- " + place + markdownSentence(note.message) + "\n" + help});
    }
    return section;
}

Diagnostics mendedFindingsOnce(const Result& result) {
    DiagnosticSet mended;
    for (const Item& item : result.items)
        mended.addAll(item.mendedFindings);
    return mended.list();
}

/// Entries come with their details until two thirds of the room are used, and then bare.
std::string writeSection(const SummarySection& section, std::size_t room) {
    room -= kSectionFrameBytes;
    std::string list;
    std::size_t total = 0;
    std::size_t leftOut = 0;
    for (const SummaryEntry& entry : section.entries) {
        total += entry.count;
        if (leftOut > 0 || list.size() + entry.head.size() > room) {
            leftOut += entry.count;
            continue;
        }
        list += entry.head;
        if (list.size() + entry.details.size() <= room * 2 / 3)
            list += entry.details + (entry.details.ends_with(">\n") ? "\n" : "");
    }
    if (leftOut > 0)
        list += fmt::format("\n{} left out here; the report has them all.\n", leftOut);
    if (section.isFolded)
        return fmt::format("\n<details><summary>{} ({})</summary>\n\n{}\n</details>\n", section.title, total, list);
    return fmt::format("\n### {} ({})\n\n{}", section.title, total, list);
}

} // namespace

std::string summaryMarkdown(const Result& result) {
    std::vector<SummarySection> sections = {sectionOfItems(result, "Broken", Status::Broken),
                                            sectionOfFindings("New findings", newFindingsOf(result), false),
                                            sectionOfItems(result, "Changed", Status::Changed),
                                            sectionOfItems(result, "Fixed", Status::Fixed),
                                            sectionOfItems(result, "Added", Status::Added),
                                            sectionOfItems(result, "Removed", Status::Removed),
                                            sectionOfItems(result, "Could not be compared", Status::Unknown),
                                            sectionOfNotes(result.notes),
                                            sectionOfFindings("Mended findings", mendedFindingsOnce(result), true),
                                            sectionOfItems(result, "Reached, but the same", Status::Same)};
    std::erase_if(sections, [](const SummarySection& section) { return section.entries.empty(); });

    const std::string causes =
        result.items.empty() ? "Compared" : "Reached by " + counted(result.changedFiles, "changed file") + ", compared";
    std::string text =
        fmt::format("## Shadery\n\n**{}**\n\n{} with {}.\n", summarise(result), causes, markdownCode(result.base));
    std::size_t later = sections.size();
    for (const SummarySection& section : sections) {
        const std::size_t room = kSummaryBytes - text.size() - --later * kLeastSectionBytes;
        text += writeSection(section, std::min(room, section.mostBytes));
    }
    return text;
}

} // namespace shadery::session::diff
