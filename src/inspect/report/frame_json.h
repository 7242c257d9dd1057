// A frame and its profile as JSON, for tools and for the report's page. docs/using/debugging.md lists the fields.
#pragma once

#include "inspect/report/profile.h"
#include "inspect/views/view.h"

#include <nlohmann/json_fwd.hpp>

namespace shadery::inspect {

nlohmann::ordered_json frameToJson(const frame::Frame& frame, const Profile& profile);

nlohmann::ordered_json omissionsToJson(const scene::Omissions& omissions);

/// Its name, caption and legend.
nlohmann::ordered_json viewToJson(const std::string& name, const View& view);

} // namespace shadery::inspect
