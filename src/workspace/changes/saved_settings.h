// The fields of one of Unity's serialised objects, as its inspector shows them.
#pragma once

#include "workspace/changes/wording.h"

namespace shadery::workspace::changes {

/// All but the editor's bookkeeping and links within the file. Throws InputError.
SettingMap settingsOfFields(const project::Yaml& fields, std::string_view className, const project::Project& project);

/// A prefab instance's override of the field at a path such as "m_Materials.Array.data[0]". Empty for bookkeeping.
std::optional<Setting> settingOfOverride(const project::Yaml& modification, const project::Project& project);

} // namespace shadery::workspace::changes
