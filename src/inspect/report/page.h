// A page that needs no other file, from the markup, styles and scripts in report/.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace shadery::inspect {

/// The file `page` of report/, with each `{{NAME}}` in it replaced by that file, and `{{data}}` by the data, which
/// belongs in a script element of the type application/json. The data may hold any text of the user's.
std::string fillPage(std::string_view page, const nlohmann::ordered_json& data);

} // namespace shadery::inspect
