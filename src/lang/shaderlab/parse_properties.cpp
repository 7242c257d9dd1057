#include "lang/shaderlab/parse_properties.h"

#include "base/text.h"
#include "lang/shaderlab/vocabulary.h"

namespace shadery::shaderlab {
namespace {

constexpr std::pair<const char*, PropertyType> kPropertyTypes[] = {
    {"Float", PropertyType::Float},    {"Range", PropertyType::Range},
    {"Int", PropertyType::Int},        {"Integer", PropertyType::Integer},
    {"Color", PropertyType::Color},    {"Vector", PropertyType::Vector},
    {"2D", PropertyType::Texture2D},   {"Rect", PropertyType::Texture2D},
    {"3D", PropertyType::Texture3D},   {"2DArray", PropertyType::Texture2DArray},
    {"Cube", PropertyType::Cube},      {"CubeArray", PropertyType::CubeArray},
    {"Any", PropertyType::AnyTexture},
};

Attribute parseAttribute(std::string_view text) {
    const std::size_t open = text.find('(');
    Attribute attribute{.name = std::string(trim(text.substr(0, open)))};
    if (open == std::string_view::npos)
        return attribute;
    const std::string_view inside = text.substr(open + 1);
    for (const std::string& argument : split(trim(inside.substr(0, inside.rfind(')'))), ','))
        attribute.arguments.emplace_back(trim(argument));
    return attribute;
}

PropertyType parsePropertyType(Scanner& scanner) {
    for (const auto& [name, type] : kPropertyTypes)
        if (scanner.acceptWord(name))
            return type;
    scanner.failExpecting("a property type", propertyTypeNames());
}

void parseDefault(Scanner& scanner, Property& property) {
    if (property.isTexture()) {
        property.defaultTexture = scanner.expectString("a default texture's name");
        if (scanner.at('{'))
            scanner.skipBlock();
    } else if (scanner.accept('(')) {
        property.defaultValue[3] = 1;
        std::size_t count = 0;
        do
            property.defaultValue[count++] = scanner.expectNumber();
        while (count < property.defaultValue.size() && scanner.accept(','));
        scanner.expect(')');
    } else {
        property.defaultValue[0] = scanner.expectNumber();
    }
}

// [Attribute]... _Name ("Label", Type) = default
Property parseProperty(Scanner& scanner) {
    Property property;
    while (scanner.at('['))
        property.attributes.push_back(parseAttribute(scanner.readBracketed('[', ']')));
    property.offset = scanner.offset();
    property.name = scanner.expectWord("a property's name or '}'");
    scanner.expect('(');
    property.label = scanner.expectString("the property's label");
    scanner.expect(',');
    property.type = parsePropertyType(scanner);
    if (property.type == PropertyType::Range) {
        scanner.expect('(');
        property.rangeMin = scanner.expectNumber();
        scanner.expect(',');
        property.rangeMax = scanner.expectNumber();
        scanner.expect(')');
    } else if (property.type == PropertyType::Vector && scanner.accept(',')) {
        scanner.expectNumber(); // How many components the inspector shows.
    }
    scanner.expect(')');
    scanner.expect('=');
    parseDefault(scanner, property);
    return property;
}

} // namespace

std::vector<std::string> propertyTypeNames() {
    std::vector<std::string> names;
    for (const auto& row : kPropertyTypes)
        names.emplace_back(row.first);
    return names;
}

void parseProperties(Scanner& scanner, std::vector<Property>& properties) {
    scanner.readEntries([&] { properties.push_back(parseProperty(scanner)); });
}

} // namespace shadery::shaderlab
