// Whether a set of keywords changes a pass's code.
#pragma once

#include "lint/flow/facts.h"

namespace shadery::lint {

/// Whether URP or the engine turns the keyword on and off, and strips its variants by the project's settings.
bool isPipelineKeyword(std::string_view keyword);

class KeywordUse {
public:
    /// With `mayCompile`, variants beyond those in the facts are compiled where they decide the matter.
    KeywordUse(const PassFacts& facts, bool mayCompile);

    /// False wherever there is a doubt.
    bool changesNothing(const shaderlab::KeywordSet& set);

    /// Whether the user's own code names it.
    bool isMentioned(const std::string& keyword) const { return mentions_.contains(keyword); }

    /// The first `#if` in the shader's own file that names the keyword.
    Site firstTestOf(const std::string& keyword) const;

private:
    struct Mention {
        Site firstTest;
        /// Whether it also stands in code, or in a condition beside macros that another platform may set otherwise.
        bool isEntangled = false;
    };

    void findMentions(const hlsl::LexedText& text);
    std::uint64_t fingerprint(const shaderlab::Keywords& variant);
    bool isSeenToMatter(const shaderlab::KeywordSet& set) const;
    std::vector<shaderlab::Keywords> everyVariantWithout(const shaderlab::KeywordSet& set) const;
    std::vector<shaderlab::Keywords> richVariantsWithout(const shaderlab::KeywordSet& set) const;

    const PassFacts& facts_;
    bool mayCompile_;
    std::map<std::string, Mention, std::less<>> mentions_;
    std::map<shaderlab::Keywords, std::uint64_t> fingerprints_;
};

} // namespace shadery::lint
