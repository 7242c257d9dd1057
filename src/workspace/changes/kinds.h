// The sentences for each kind of file. Each throws InputError.
#pragma once

#include "workspace/changes/changes.h"
#include "workspace/changes/wording.h"

namespace shadery::workspace::changes {

Sentences materialChanges(const FileVersion& before, const FileVersion& after);
Sentences shaderChanges(const FileVersion& before, const FileVersion& after);
/// Sub graphs too.
Sentences graphChanges(const FileVersion& before, const FileVersion& after);
/// A `.meta` file's.
Sentences importChanges(const FileVersion& before, const FileVersion& after);
/// Scenes, prefabs and assets.
Sentences objectChanges(const FileVersion& before, const FileVersion& after);

/// Of the Properties block, for a material that has no value of its own.
Value defaultValueOf(const shaderlab::Property& property, const project::Project& project);

} // namespace shadery::workspace::changes
