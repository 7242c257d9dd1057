#include "cli/common/shard.h"

#include "base/diagnostic.h"
#include "base/text.h"

#include <algorithm>

namespace shadery::cli {

std::vector<Path> takeShard(std::vector<Path> files, const std::string& shard) {
    if (shard.empty())
        return files;
    std::vector<std::size_t> numbers;
    for (const std::string& part : split(shard, '/'))
        numbers.push_back(!part.empty() && part.size() < 10 && std::ranges::all_of(part, isDigit) ? std::stoul(part)
                                                                                                  : 0);
    if (numbers.size() != 2 || numbers[0] < 1 || numbers[0] > numbers[1])
        throw RunError("--shard " + shard + ": expected I/N with I from 1 to N, such as 2/4");
    std::ranges::sort(files);
    std::vector<Path> taken;
    for (std::size_t index = numbers[0] - 1; index < files.size(); index += numbers[1])
        taken.push_back(files[index]);
    return taken;
}

} // namespace shadery::cli
