// For a program that serves another over its standard input and output.
#pragma once

#include <string>

namespace shadery::platform {

/// Makes both streams carry bytes as they are, and gives later threads the stack that checking needs, whatever limit
/// the other program has passed on. Before any other thread starts.
void prepareToServe();

/// Waits for the next bytes. Empty at the end.
std::string readInput();

/// At once and whole, unless nobody reads them any more.
void writeToClient(std::string_view bytes);

} // namespace shadery::platform
