#include "lang/hlsl/preprocess/preprocessor_memo.h"

#include <utility>

namespace shadery::hlsl {
namespace {

std::size_t bytesOf(const Stretch& stretch) {
    const MacroTrace& macros = stretch.macros;
    return sizeof(Stretch) + std::span(stretch.output.tokens).size_bytes() + std::span(macros.blanks).size_bytes() +
           std::span(macros.found).size_bytes() + std::span(macros.changed).size_bytes();
}

} // namespace

void PreprocessorMemo::startRun() {
    ++run_;
    sources_.startCompilation();
}

const LexedText& PreprocessorMemo::textDefining(const std::string& definition) {
    const auto [entry, isNew] = definitions_.try_emplace(definition);
    if (isNew)
        entry->second = lex("#define " + definition);
    return entry->second;
}

// Who includes it is no part of the key, so that all passes and shaders share a library's tokens.
std::uint32_t PreprocessorMemo::originOfInclusion(const LexedText& text, const Origin& inclusion) {
    Inclusions& known = inclusions_[text.serial * 2 + (inclusion.library ? 1 : 0)];
    if (std::exchange(known.run, run_) != run_)
        known.countInRun = 0;
    const std::size_t index = known.countInRun++;
    if (index == known.origins.size())
        known.origins.push_back(sources_.add(inclusion));
    else
        sources_.meetAgain(known.origins[index], inclusion.parent);
    return known.origins[index];
}

std::uint32_t PreprocessorMemo::originOfExpansion(const Origin& expansion, const Macro& macro, Symbol name) {
    const auto [origin, isNew] = expansions_.insert({expansion.parent, macro.location.origin, name});
    if (isNew)
        origin = sources_.add(expansion);
    else
        sources_.meetAgain({&origin, 1});
    return origin;
}

const Macro* PreprocessorMemo::keep(const Macro& macro) {
    const Macro*& kept = macros_[placeKey(macro.location)];
    if (kept == nullptr)
        kept = arena_.make(Macro{arena_.copy(macro.parameters), macro.body, macro.location, macro.takesArguments});
    return kept;
}

std::list<Stretch>& PreprocessorMemo::stretchesAt(std::uint32_t origin, std::uint32_t token) {
    return stretches_[placeKey({token, origin})];
}

const Stretch& PreprocessorMemo::add(std::list<Stretch>& alike, Stretch stretch) {
    constexpr std::size_t kMostAlike = 8;
    stretch.output.tokens.shrink_to_fit();
    stretch.number = ++lastStretch_;
    stretchBytes_ += bytesOf(alike.emplace_front(std::move(stretch)));
    if (alike.size() > kMostAlike) {
        stretchBytes_ -= bytesOf(alike.back());
        alike.pop_back();
    }
    return alike.front();
}

std::size_t PreprocessorMemo::bytes() const {
    constexpr std::size_t kWithItsKey = sizeof(Origin) + 64;
    return stretchBytes_ + arena_.bytes() + sources_.size() * kWithItsKey;
}

} // namespace shadery::hlsl
