#include "apps/lsp/features.h"

namespace shadery::lsp {

const Feature* findFeature(std::string_view /*method*/) {
    return nullptr;
}

Json featureCapabilities() {
    return Json::object();
}

} // namespace shadery::lsp
