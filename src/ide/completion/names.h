// Completion in HLSL where no dot comes before: names, semantics and attributes.
#pragma once

#include "ide/completion/known.h"

namespace shadery::ide::completion {

/// `properties` are offered where one could be declared.
void offerNames(Known& known, const CodePlace& place, std::span<const shaderlab::Property> properties, Offers& offers);

/// Whether a semantic belongs there.
bool isAtSemantic(const Known& known, const CodePlace& place);

bool isAtAttribute(const CodePlace& place);

void offerKeywords(const shaderlab::ProgramPragmas& pragmas, Rank rank, Offers& offers);

} // namespace shadery::ide::completion
