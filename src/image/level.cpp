#include "image/level.h"

#include "platform/memory.h"

#include <algorithm>

namespace shadery::image {

void Level::pageOut() const {
    if (file_)
        file_->pageOut();
}

void Level::copyFromFile() {
    own_.assign(mapped_.begin(), mapped_.end());
    file_.reset();
}

bool operator==(const Level& a, const Level& b) {
    return std::ranges::equal(a, b);
}

} // namespace shadery::image
