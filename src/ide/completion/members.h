// Completion after a dot.
#pragma once

#include "ide/completion/known.h"

namespace shadery::ide::completion {

void offerMembers(Known& known, Offers& offers);

/// For a struct's type, also in the body of one of its methods.
void offerFields(const Known& known, const ir::Type& type, Offers& offers);

} // namespace shadery::ide::completion
