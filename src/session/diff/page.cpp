#include "session/diff/page.h"

#include "inspect/report/page.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace shadery::session::diff {
namespace {

/// Holds each picture and each finding once, as many items may share one.
class ChangesPageData {
public:
    using Json = nlohmann::ordered_json;

    Json of(const Result& result) {
        Json items = Json::array();
        for (const Item& item : result.items)
            items.push_back(ofItem(item));
        Json groups = Json::array();
        for (const Group& group : result.groups)
            groups.push_back({{"title", group.title}, {"items", group.items}});
        Json notes = Json::array();
        for (const Diagnostic& note : result.notes)
            notes.push_back(ofFinding(note));
        return {{"base", result.base},          {"device", result.device},
                {"summary", summarise(result)}, {"changed_files", result.changedFiles},
                {"items", std::move(items)},    {"groups", std::move(groups)},
                {"notes", std::move(notes)},    {"findings", std::move(findings_)},
                {"shots", std::move(shots_)}};
    }

private:
    static Json ofFinding(const Diagnostic& finding) {
        return {{"severity", severityName(finding.severity)},
                {"message", finding.message},
                {"text", formatDiagnostic(finding)}};
    }

    static Json ofSide(const std::optional<double>& variants) { return variants ? Json(*variants) : Json(); }

    static Json ofSide(const std::optional<Cost>& cost) {
        if (!cost)
            return {};
        return {{"alu", cost->alu},
                {"transcendental", cost->transcendental},
                {"texture_samples", cost->textureSamples},
                {"branches", cost->branches},
                {"loops", cost->loops}};
    }

    Json ofFindings(const Diagnostics& findings) {
        Json indices = Json::array();
        for (const Diagnostic& finding : findings) {
            const auto [known, isNew] = findingIndices_.try_emplace(formatDiagnostic(finding), findings_.size());
            if (isNew)
                findings_.push_back(ofFinding(finding));
            indices.push_back(known->second);
        }
        return indices;
    }

    Json ofShot(const Shot& shot) {
        if (shot.address.empty())
            return {{"file", shot.file}};
        const auto [known, isNew] = shotIndices_.try_emplace(shot.address, shots_.size());
        if (isNew)
            shots_.push_back(shot.address);
        return {{"shot", known->second}};
    }

    Json ofPictures(const Pictures& pictures) {
        return {{"width", pictures.width},
                {"height", pictures.height},
                {"compared", pictures.isCompared},
                {"changed_pixels", pictures.changedPixels},
                {"largest_difference", pictures.largestDifference},
                {"before", ofShot(pictures.before)},
                {"after", ofShot(pictures.after)},
                {"difference", ofShot(pictures.difference)}};
    }

    Json ofItem(const Item& item) {
        return {{"path", item.path},
                {"old_path", item.oldPath},
                {"kind", nameOf(item.kind)},
                {"status", nameOf(item.status)},
                {"shader", item.shader},
                {"because", item.because},
                {"through", item.through},
                {"words", item.words},
                {"notes", item.notes},
                {"picture", item.pictures ? ofPictures(*item.pictures) : Json()},
                {"cost", {{"before", ofSide(item.cost.before)}, {"after", ofSide(item.cost.after)}}},
                {"variants", {{"before", ofSide(item.variants.before)}, {"after", ofSide(item.variants.after)}}},
                {"new_findings", ofFindings(item.newFindings)},
                {"mended_findings", ofFindings(item.mendedFindings)}};
    }

    Json findings_ = Json::array();
    Json shots_ = Json::array();
    std::unordered_map<std::string, std::size_t> findingIndices_;
    std::unordered_map<std::string_view, std::size_t> shotIndices_;
};

} // namespace

std::string reportPage(const Result& result) {
    return inspect::fillPage("diff/page.html", ChangesPageData().of(result));
}

} // namespace shadery::session::diff
