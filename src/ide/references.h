#pragma once

#include "ide/context.h"

namespace shadery::ide {

struct Reference {
    Span span;
    bool isDeclaration = false;
};

/// In all passes and variants, and in the other shaders that share an include. By file and offset.
std::vector<Reference> referencesAt(Reader& reader, const Path& file, std::size_t offset);

} // namespace shadery::ide
