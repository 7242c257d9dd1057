// What changed in a file, in the words of whoever edited it in Unity.
#pragma once

#include "compiler/compiler.h"

namespace shadery::workspace {

/// A file as one side of a comparison has it.
struct FileVersion {
    compiler::Compiler& compiler;
    Path file;
};

/// Whether it is a material, graph, sub graph, shader, `.meta`, `.asset`, prefab or scene.
bool hasChangeWords(const Path& file);

/// Sentences such as "`_Smoothness` 0.5 to 0.8", the weightiest first, and a few dozen at most. Each is one line
/// without a full stop. Backticks stand in pairs around the user's names, which hold none themselves but may hold any
/// markup.
///
/// Empty if nothing that matters changed, and also for a file of another kind, or one that a side lacks or cannot read.
/// A shader's code is not put into words. So only drawing can tell that two versions look the same.
/// Throws no InputError, and is safe to call from several threads.
std::vector<std::string> describeChanges(const FileVersion& before, const FileVersion& after);

} // namespace shadery::workspace
