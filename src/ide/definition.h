#pragma once

#include "ide/context.h"

namespace shadery::ide {

/// Where the name is declared. From a uniform's declaration it leads to the property, and from there back. For an
/// `#include`, it is an empty span at the start of the file.
std::vector<Span> definitionsAt(Reader& reader, const Path& file, std::size_t offset);

} // namespace shadery::ide
