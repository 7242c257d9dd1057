// The forms of the call whose arguments are being typed.
#pragma once

#include "ide/context.h"

namespace shadery::ide {

struct CallForm {
    /// "float3 Shade(float3 normal, float fog = 0)".
    std::string label;
    /// The first byte of each in the label, and the one after its last.
    std::vector<std::pair<std::size_t, std::size_t>> parameters;
    /// Plain text.
    std::string documentation;
    /// Whether the last parameter takes all further arguments.
    bool isVariadic = false;
};

struct SignatureHelp {
    /// Never empty.
    std::vector<CallForm> forms;
    std::size_t activeForm = 0;
    /// In the active form. It is past the last if there are too many arguments.
    std::size_t activeParameter = 0;
};

inline constexpr std::string_view kSignatureTriggers = "(,";

std::optional<SignatureHelp> signatureHelpAt(Reader& reader, const Path& file, std::size_t offset);

} // namespace shadery::ide
