// Makes a whole program of one that breaks off, so that the compiler can say what is known where it does.
#pragma once

#include "ide/completion/code_place.h"

namespace shadery::ide::completion {

enum class Site : std::uint8_t { Global, Struct, Function };

struct Closing {
    Site site = Site::Global;
    /// The statement or declaration that was under way, after macros.
    Tokens unfinished;
};

/// Drops what is unfinished at the end of `tokens`, and closes all that is open. In its place stands `object.;`, with
/// its dot at the location of `end`, whose `startsLine` is that of the place.
Closing closeProgram(Tokens& tokens, std::span<const hlsl::Token> object, const hlsl::Token& end);

} // namespace shadery::ide::completion
