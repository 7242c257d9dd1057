#include "inspect/report/page.h"

#include "base/limits.h"
#include "diagnostics/reading.h"
#include "platform/files.h"

#include <nlohmann/json.hpp>

namespace shadery::inspect {
namespace {

std::string readPagePart(std::string_view name) {
    return readTextFile(diskFiles(), dataFolder() / "report" / name, limits::kSourceBytes);
}

/// With no `<`, nothing in the data can end its element or start another.
void appendPageData(std::string& html, const nlohmann::ordered_json& data) {
    for (const char character : data.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace)) {
        if (character == '<')
            html += "\\u003c";
        else
            html += character;
    }
}

} // namespace

std::string fillPage(std::string_view page, const nlohmann::ordered_json& data) {
    const std::string markup = readPagePart(page);
    std::string html;
    std::size_t done = 0;
    for (std::size_t open = 0; (open = markup.find("{{", done)) != std::string::npos;) {
        const std::size_t close = markup.find("}}", open);
        const std::string name = markup.substr(open + 2, close - open - 2);
        html += markup.substr(done, open - done);
        done = close + 2;
        if (name == "data")
            appendPageData(html, data);
        else
            html += readPagePart(name);
    }
    return html + markup.substr(done);
}

} // namespace shadery::inspect
