#include "loaders/scene_file/values.h"

#include "base/text.h"
#include "loaders/scene_file/compute.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::loaders {
namespace {

using shaderlab::PropertyType;

Slot slotOfProperty(const shaderlab::Property& property) {
    Slot slot{property.name, &property};
    switch (property.type) {
    case PropertyType::Color:
    case PropertyType::Vector: slot.components = 4; break;
    case PropertyType::Texture2D: slot.texture = {image::ImageShape::Flat}; break;
    case PropertyType::Texture2DArray: slot.texture = {image::ImageShape::Array}; break;
    case PropertyType::Texture3D: slot.texture = {image::ImageShape::Volume}; break;
    case PropertyType::Cube:
    case PropertyType::CubeArray: slot.texture = {image::ImageShape::Cube}; break;
    case PropertyType::AnyTexture: slot.texture.emplace(); break;
    default: slot.components = 1;
    }
    if (slot.texture)
        slot.texture->isNormalMap =
            property.hasAttribute("Normal") || equalsIgnoringCase(property.defaultTexture, "bump");
    return slot;
}

std::size_t numbersPerElement(const ir::Member& member) {
    std::size_t count = member.fields.empty() ? std::size_t{member.rows} * member.columns : 0;
    for (const ir::Member& field : member.fields)
        count += numbersPerElement(field) * std::max(field.arrayLength, 1U);
    return count;
}

void addMemberSlots(std::span<const ir::Member> members, std::vector<Slot>& slots) {
    for (const ir::Member& member : members)
        slots.push_back({.name = member.name,
                         .components = numbersPerElement(member),
                         .mostElements = std::max(member.arrayLength, 1U)});
}

image::ImageShape imageShapeOfResource(const ir::Resource& resource) {
    if (resource.shape == ir::TextureShape::Cube)
        return image::ImageShape::Cube;
    if (resource.shape == ir::TextureShape::Volume)
        return image::ImageShape::Volume;
    return resource.arrayed ? image::ImageShape::Array : image::ImageShape::Flat;
}

void addResourceSlots(const ir::Resource& resource, std::vector<Slot>& slots) {
    using enum ir::ResourceKind;
    if (resource.kind == UniformBuffer && resource.name.starts_with(ir::kInstancingBufferPrefix)) {
        for (const ir::Member& instances : resource.members)
            addMemberSlots(instances.fields, slots);
    } else if (resource.kind == UniformBuffer) {
        addMemberSlots(resource.members, slots);
    } else if (resource.kind == StorageBuffer) {
        slots.push_back({.name = resource.name,
                         .components = resource.members.empty() ? 1 : numbersPerElement(resource.members[0]),
                         .mostElements = SIZE_MAX});
    } else if (resource.kind != Sampler) {
        slots.push_back({.name = resource.name, .texture = TextureUse{imageShapeOfResource(resource)}});
    }
}

/// The names that `[KeywordEnum(A, B)]` and `[Enum(A, 1, B, 2)]` give to values.
std::map<std::string, double> namedValuesOf(const shaderlab::Property& property) {
    std::map<std::string, double> values;
    for (const auto& [attribute, arguments] : property.attributes) {
        for (std::size_t index = 0; attribute == "KeywordEnum" && index < arguments.size(); ++index)
            values[arguments[index]] = static_cast<double>(index);
        for (std::size_t index = 0; attribute == "Enum" && index + 1 < arguments.size(); index += 2)
            values[arguments[index]] = parseNumber(arguments[index + 1]).value_or(0);
    }
    return values;
}

std::optional<double> readNamedValue(const Node& node, const shaderlab::Property& property) {
    std::vector<std::string> names;
    for (const auto& [name, value] : namedValuesOf(property)) {
        if (equalsIgnoringCase(name, node.text))
            return value;
        names.push_back(name);
    }
    if (!names.empty() && !parseFlag(node))
        failExpecting(node, "a number or one of (" + join(names, ", ") + ")", suggestName(node.text, names));
    return std::nullopt;
}

/// An element of the wrong length would shift all that follow it.
scene::Numbers readElements(const Node& node, const Slot& slot) {
    const bool isNested = node.isList() && std::ranges::any_of(node.items, [](const Node* item) {
                              return item->isList() || item->text.starts_with('#');
                          });
    scene::Numbers numbers;
    if (!isNested || (slot.components > 0 && slot.mostElements == 1)) {
        appendNumbers(node, numbers);
        return numbers;
    }
    std::size_t expected = slot.components;
    for (const Node* element : node.items) {
        const std::size_t before = numbers.size();
        appendNumbers(*element, numbers);
        expected = expected == 0 ? numbers.size() : expected;
        if (numbers.size() - before != expected)
            element->fail("bad-value"_rule, fmt::format("each element takes {} numbers, and this one has {}", expected,
                                                        numbers.size() - before));
    }
    return numbers;
}

void checkNumberCount(const Node& node, const Slot& slot, std::size_t count) {
    const auto fail = [&](const std::string& takes) {
        node.fail("bad-value"_rule, fmt::format("'{}' takes {}, not {}", slot.name, takes, count));
    };
    constexpr std::size_t kVectorLength = 4;
    if (slot.components == 0)
        return;
    if (slot.mostElements > 1 && count % slot.components != 0)
        fail(fmt::format("a multiple of {} numbers", slot.components));
    if (slot.mostElements > 1 && count / slot.components > slot.mostElements)
        fail(fmt::format("at most {} numbers", slot.components * slot.mostElements));
    if (slot.mostElements > 1)
        return;
    // A vector may be given in part, and a colour's alpha may be left over.
    const bool isVector = slot.components > 1 && slot.components <= kVectorLength;
    if (isVector ? count == 0 || count > kVectorLength : count != slot.components)
        fail(slot.components == 1 ? "one number" : fmt::format("{} numbers", slot.components));
}

scene::Numbers readNumbers(const Node& node, const Slot& slot) {
    if (slot.property && slot.property->type == PropertyType::Color) {
        const glm::vec4 color = readColor(node);
        return {color.x, color.y, color.z, color.w};
    }
    if (slot.property && node.isScalar() && !parseNumber(node.text))
        if (const std::optional<double> value = readNamedValue(node, *slot.property))
            return {*value};
    scene::Numbers numbers = readElements(node, slot);
    checkNumberCount(node, slot, numbers.size());
    return numbers;
}

bool looksLikeTexture(const Node& node) {
    const bool isPath = node.text.contains('.') || node.text.contains(':');
    return node.isMap() || (isPath && !parseNumber(node.text));
}

} // namespace

std::optional<Slot> findPropertySlot(const compiler::Shader& shader, const std::string& name) {
    if (const shaderlab::Property* property = shader.findProperty(name))
        return slotOfProperty(*property);
    const shaderlab::Property* texture =
        name.ends_with("_ST") ? shader.findProperty(name.substr(0, name.size() - 3)) : nullptr;
    return texture && texture->isTexture() ? std::optional(Slot{.name = name, .components = 4}) : std::nullopt;
}

std::vector<Slot> codeSlots(compiler::Compiler& compiler, const scene::Material& material) {
    const shaderlab::Keywords global =
        material.instancing ? shaderlab::Keywords{"INSTANCING_ON"} : shaderlab::Keywords();
    std::vector<Slot> slots;
    for (const compiler::Pass& pass : material.shader->passes) {
        // These are never drawn, so an error in them must not stop a picture.
        if (!pass.source || equalsIgnoringCase(pass.lightMode, "Meta") ||
            equalsIgnoringCase(pass.lightMode, "UniversalGBuffer"))
            continue;
        const compiler::ProgramPointer program =
            compiler.compile(pass, shaderlab::selectVariant(pass.keywordSets, material.keywords, global));
        for (const ir::Resource& resource : program->resources)
            addResourceSlots(resource, slots);
    }
    return slots;
}

std::vector<std::string> propertyNames(const compiler::Shader& shader) {
    std::vector<std::string> names(shader.properties.size());
    std::ranges::transform(shader.properties, names.begin(), &shaderlab::Property::name);
    return names;
}

Slot requireSlot(Loader& loader, std::span<const scene::MaterialPointer> materials, const std::string& name,
                 const Node& place) {
    std::vector<std::string> properties, uniforms;
    for (const scene::MaterialPointer& material : materials) {
        if (const std::optional<Slot> slot = findPropertySlot(*material->shader, name))
            return *slot;
        properties.append_range(propertyNames(*material->shader));
    }
    for (const scene::MaterialPointer& material : materials) {
        for (const Slot& slot : codeSlots(loader.compiler, *material)) {
            if (slot.name == name)
                return slot;
            uniforms.push_back(slot.name);
        }
    }
    std::string help = suggestName(name, properties);
    help = help.empty() ? suggestName(name, uniforms) : help;
    place.fail("unknown-property"_rule,
               fmt::format("the shader '{}' has no property '{}'", materials.front()->shader->name, name),
               help.empty() ? nameHelp(name, properties) : help);
}

void appendNumbers(const Node& node, scene::Numbers& numbers) {
    if (node.isList()) {
        for (const Node* item : node.items)
            appendNumbers(*item, numbers);
    } else if (node.text.starts_with('#')) {
        const glm::vec4 color = readColor(node);
        numbers.insert(numbers.end(), {color.x, color.y, color.z, color.w});
    } else if (const std::optional<bool> flag = parseFlag(node)) {
        numbers.push_back(*flag ? 1 : 0);
    } else {
        constexpr double kLargestFloat = std::numeric_limits<float>::max();
        const double number = parseNumber(node.text).value_or(HUGE_VAL);
        numbers.push_back(std::abs(number) <= kLargestFloat ? number : readNumber(node));
    }
}

scene::Value readValue(Loader& loader, const Node& node, const Slot& slot) {
    if (isBufferValue(node)) {
        if (slot.texture || (slot.components > 0 && slot.mostElements != SIZE_MAX))
            node.fail("bad-value"_rule, fmt::format("the shader does not declare '{}' as a buffer", slot.name));
        return scene::BufferName{readPassBufferName(loader, node)};
    }
    if (slot.texture || (slot.components == 0 && looksLikeTexture(node)))
        return readTexture(loader, node, slot.texture.value_or(TextureUse()));
    return readNumbers(node, slot);
}

void readValues(Loader& loader, const Node& node, std::span<const scene::MaterialPointer> materials,
                scene::Values& values) {
    for (std::size_t index = 0; index < readKeys(node).size(); ++index) {
        const Node& key = *node.keys[index];
        values[key.text] = readValue(loader, *node.items[index], requireSlot(loader, materials, key.text, key));
    }
}

} // namespace shadery::loaders
