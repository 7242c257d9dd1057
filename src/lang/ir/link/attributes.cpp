#include "lang/ir/link/attributes.h"

#include "base/text.h"

#include <fmt/format.h>

namespace shadery::ir {
namespace {

// In the order of StageSettings' enums.
constexpr std::string_view kDomainNames[] = {"tri", "quad", "isoline"};
constexpr std::string_view kPartitioningNames[] = {"integer", "pow2", "fractional_even", "fractional_odd"};
constexpr std::string_view kTopologyNames[] = {"triangle_cw", "triangle_ccw", "line", "point"};

class AttributeReader {
public:
    AttributeReader(Stage stage, const Function& entry, Reporter& reporter)
        : stage_(stage), entry_(entry), reporter_(reporter) {}

    StageSettings read() {
        StageSettings settings;
        if (stage_ == Stage::Hull || stage_ == Stage::Domain)
            settings.domain = choice<StageSettings::Domain>("domain", kDomainNames);
        switch (stage_) {
        case Stage::Hull: readHull(settings); break;
        case Stage::Geometry:
            settings.outputVertices = countIn(require("maxvertexcount", 1), 0, 1024);
            if (find("instance") != nullptr)
                settings.geometryInstances = countIn(require("instance", 1), 0, 32);
            break;
        case Stage::Fragment: settings.testsDepthEarly = find("earlydepthstencil") != nullptr; break;
        case Stage::Compute: settings.groupSize = readGroupSize(); break;
        default: break;
        }
        return settings;
    }

private:
    void readHull(StageSettings& settings) {
        settings.partitioning = choice<StageSettings::Partitioning>("partitioning", kPartitioningNames);
        settings.topology = choice<StageSettings::Topology>("outputtopology", kTopologyNames);
        const bool isIsoline = settings.domain == StageSettings::Domain::Isoline;
        if (settings.topology != StageSettings::Topology::Point &&
            isIsoline != (settings.topology == StageSettings::Topology::Line))
            refuse(find("outputtopology")->location, isIsoline ? "the domain \"isoline\" makes lines or points"
                                                               : "only the domain \"isoline\" makes lines");
        // Direct3D allows no control points. Vulkan needs one, which nothing then reads.
        const Attribute& points = require("outputcontrolpoints", 1);
        settings.outputVertices = points.numbers[0] == 0 ? 1 : countIn(points, 0, 32);
        require("patchconstantfunc", 0);
        if (const Attribute* limit = find("maxtessfactor"); limit != nullptr && !limit->numbers.empty())
            settings.largestFactor = limit->numbers[0];
    }

    std::array<std::uint32_t, 3> readGroupSize() {
        const Attribute& threads = require("numthreads", 3);
        if (threads.name != "numthreads")
            refuse(threads.location, "[numthreads] must be in lower case");
        const std::array size = {countIn(threads, 0, 1024), countIn(threads, 1, 1024), countIn(threads, 2, 64)};
        if (size[0] * size[1] * size[2] > 1024)
            refuse(threads.location, "a group has at most 1024 threads");
        return size;
    }

    [[noreturn]] void refuse(Location location, std::string message) {
        reporter_.fatal(location, "stage-attribute"_rule, std::move(message));
    }

    const Attribute* find(std::string_view name) const { return findAttribute(entry_.attributes, name); }

    const Attribute& require(std::string_view name, std::size_t numbers) {
        const Attribute* attribute = find(name);
        if (attribute == nullptr)
            refuse(entry_.location,
                   fmt::format("a {} function needs the attribute [{}(...)]", stageName(stage_), name));
        if (attribute->numbers.size() != numbers)
            refuse(attribute->location,
                   fmt::format("[{}] takes {}", name,
                               numbers == 0 ? "a string" : fmt::format("{} constant whole numbers", numbers)));
        return *attribute;
    }

    std::uint32_t countIn(const Attribute& attribute, std::size_t at, std::uint32_t most) {
        const double count = attribute.numbers[at];
        if (!(count >= 1 && count <= most))
            refuse(attribute.location, fmt::format("[{}] takes 1 to {}", attribute.name, most));
        return static_cast<std::uint32_t>(count);
    }

    template <typename Enum>
    Enum choice(std::string_view name, std::span<const std::string_view> texts) {
        const Attribute& attribute = require(name, 0);
        for (std::size_t at = 0; at < texts.size(); ++at)
            if (equalsIgnoringCase(texts[at], attribute.text))
                return static_cast<Enum>(at);
        const std::vector<std::string> choices(texts.begin(), texts.end());
        refuse(attribute.location, fmt::format("[{}] takes one of {}", name, join(choices, ", ")));
    }

    Stage stage_;
    const Function& entry_;
    Reporter& reporter_;
};

} // namespace

std::span<const std::string_view> attributeChoices(std::string_view attribute) {
    if (attribute == "domain")
        return kDomainNames;
    if (attribute == "partitioning")
        return kPartitioningNames;
    if (attribute == "outputtopology")
        return kTopologyNames;
    return {};
}

StageSettings readStageSettings(Stage stage, const Function& entry, Reporter& reporter) {
    return AttributeReader(stage, entry, reporter).read();
}

} // namespace shadery::ir
