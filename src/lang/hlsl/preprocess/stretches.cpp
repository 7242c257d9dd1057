// Recording stretches of text for the memo, and repeating them.
#include "lang/hlsl/preprocess/reading.h"

#include "base/limits.h"

#include <algorithm>
#include <utility>

namespace shadery::hlsl {
namespace {

/// A keyword makes its whole stretch be read again, while each stretch costs a look-up and a test of its names.
constexpr std::uint32_t kUsualStretchTokens = 300;

/// Whether what comes next opens or closes a file, or decides whether one is opened. No stretch holds that.
bool endsStretch(std::span<const Token> next) {
    if (next[0].kind == TokenKind::End)
        return true;
    if (!next[0].startsLine || next[0].symbol != "#"_word)
        return false;
    return next[1].symbol == "include"_word || next[1].symbol == "include_with_pragmas"_word ||
           (next[1].symbol == "pragma"_word && next[2].symbol == "once"_word);
}

void appendOutput(Preprocessed& whole, const Stretch& stretch) {
    const Preprocessed& part = stretch.output;
    if (stretch.number != 0 && !part.tokens.empty())
        whole.pieces.push_back({stretch.number, whole.tokens.size(), whole.tokens.size() + part.tokens.size()});
    for (const auto changes : {&Preprocessed::matrixPacking, &Preprocessed::truncationSilenced})
        for (const auto& [index, isOn] : part.*changes)
            (whole.*changes).emplace_back(whole.tokens.size() + index, isOn);
    whole.tokens.append_range(part.tokens);
    whole.consulted.append_range(part.consulted);
    whole.testedTogether.append_range(part.testedTogether);
    whole.servesAlternatives &= part.servesAlternatives;
    whole.differences.append_range(part.differences);
    whole.unheededPragmas.append_range(part.unheededPragmas);
}

} // namespace

bool Preprocessor::repeatOrRecord(OpenFile& file) {
    const std::span<const Token> next = std::span(file.text->tokens).subspan(file.next);
    const bool isAtEnd = endsStretch(next);
    const bool isSettled =
        !macros_.awaitsArguments() && !isSkipping() && !lacksCode_ && conditionals_.size() >= file.outerConditionals;
    if (recording_) {
        const bool mayEnd = isSettled && next[0].startsLine && next[0].symbol == "#"_word;
        if (!isAtEnd && !(mayEnd && file.next - recording_->start >= kUsualStretchTokens))
            return false;
        recording_->isSpoilt |= !isSettled;
        endRecording(file);
    }
    if (isAtEnd || !isSettled || file.text->file == nullptr || !file.text->straySpaces.empty())
        return false;
    std::list<Stretch>& known = memo_->stretchesAt(file.origin, file.next);
    for (auto stretch = known.begin(); stretch != known.end(); ++stretch) {
        if (repeat(*stretch, file)) {
            known.splice(known.begin(), known, stretch);
            return true;
        }
    }
    startRecording(file, known);
    return false;
}

bool Preprocessor::repeat(const Stretch& stretch, OpenFile& file) {
    const Stretch::Setting& setting = stretch.setting;
    const std::size_t tokens =
        tokensOpened_ + result_.tokens.size() + stretch.tokensOpened + stretch.output.tokens.size();
    if (std::max(tokens, macros_.tokensMade + stretch.tokensMade) > limits::kExpandedTokens ||
        setting.rivals != rivalsHere() || setting.heedsPragmas != file.heedsPragmas ||
        setting.alternatives != input_.alternatives ||
        !std::ranges::equal(setting.conditionals, conditionalsOf(file)) || !macros_.table.repeat(stretch.macros))
        return false;
    takeFromExpander();
    appendOutput(result_, stretch);
    sources_.meetAgain(stretch.origins);
    conditionals_.resize(file.outerConditionals);
    conditionals_.append_range(stretch.conditionals);
    file.next = stretch.end;
    file.directivesRead = stretch.directivesRead;
    tokensOpened_ += stretch.tokensOpened;
    macros_.tokensMade += stretch.tokensMade;
    return true;
}

void Preprocessor::startRecording(const OpenFile& file, std::list<Stretch>& alike) {
    takeFromExpander();
    tokensOpened_ += result_.tokens.size();
    recording_ = Recording{
        .alike = &alike,
        .setting = {{std::from_range, conditionalsOf(file)}, rivalsHere(), file.heedsPragmas, input_.alternatives},
        .earlierOutput = std::exchange(result_, {}),
        .start = file.next,
        .origins = sources_.numbers().size(),
        .reports = reporter_.reportCount(),
        .tokensOpened = tokensOpened_,
        .tokensMade = macros_.tokensMade};
    result_.tokens.reserve(kUsualStretchTokens);
    macros_.table.startTrace();
}

void Preprocessor::endRecording(const OpenFile& file) {
    takeFromExpander();
    Recording recording = *std::exchange(recording_, std::nullopt);
    Stretch stretch{.setting = std::move(recording.setting),
                    .macros = macros_.table.endTrace(),
                    .output = std::exchange(result_, std::move(recording.earlierOutput)),
                    .origins = {std::from_range, sources_.numbers().subspan(recording.origins)},
                    .end = file.next,
                    .directivesRead = file.directivesRead,
                    .tokensOpened = tokensOpened_ - recording.tokensOpened,
                    .tokensMade = macros_.tokensMade - recording.tokensMade};
    tokensOpened_ -= result_.tokens.size();
    if (recording.isSpoilt || recording.reports != reporter_.reportCount())
        return appendOutput(result_, stretch);
    stretch.conditionals.assign_range(conditionalsOf(file));
    appendOutput(result_, memo_->add(*recording.alike, std::move(stretch)));
}

void Preprocessor::stopUsingMemo() {
    if (recording_) {
        recording_->isSpoilt = true;
        endRecording(files_.back());
    }
    memo_ = nullptr;
}

} // namespace shadery::hlsl
