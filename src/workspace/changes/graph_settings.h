// The fields of a graph's objects, as its editor shows them.
#pragma once

#include "lang/graph/document.h"
#include "workspace/changes/wording.h"

namespace shadery::workspace::changes {

/// Of a node, property, keyword or target: all but its looks, its links to other objects and what the editor derives.
SettingMap settingsOfObject(const graph::Object& object, const project::Project& project);

/// What an input slot is while no edge leads to it. A vector has all its saved components.
Value constantOfSlot(const graph::Object& slot, const project::Project& project);

/// The asset with that GUID, or none.
Value graphAssetValue(const std::string& guid, const project::Project& project);

} // namespace shadery::workspace::changes
