// An object's `mesh` or `text`.
#include "geometry/primitives.h"
#include "image/color.h"
#include "loaders/models/model_file.h"
#include "loaders/procedural/mesh_shaping.h"
#include "loaders/scene_file/values.h"
#include "loaders/text/text_mesh.h"

#include <fmt/format.h>

namespace shadery::loaders {
namespace {

geometry::Mesh readPrimitive(const Node& name, const Node* segments) {
    constexpr Range kSegments{1, 512};
    const geometry::MeshPointer mesh =
        segments ? geometry::primitiveMesh(readString(name), readInteger(*segments, kSegments))
                 : geometry::primitiveMesh(readString(name));
    if (!mesh)
        name.fail("bad-value"_rule, fmt::format("there is no primitive mesh '{}'", name.text),
                  nameHelp(name.text, geometry::primitiveNames()));
    return *mesh;
}

geometry::Mesh readModel(Loader& loader, const Node& file, const Node* part) {
    return blaming(file, [&] {
        return readModelFile(loader.compiler.files(), loader.findFile(file), part ? readString(*part) : "",
                             &loader.log.files);
    });
}

Bumps readBumps(const Node& node) {
    const Fields fields(node, {"height", "size", "octaves", "seed"});
    Bumps bumps;
    fields.read("height", bumps.height);
    fields.read("size", bumps.size, kPositive);
    fields.read("octaves", bumps.octaves, {1, 8});
    bumps.seed = fields["seed"] ? readInteger(*fields["seed"], kSeeds) : 0;
    return bumps;
}

geometry::Mesh readShapedMesh(Loader& loader, const Node& node) {
    const Fields fields(node, {"shape", "segments", "file", "part", "scale", "uv_scale", "bumps", "faceted"});
    fields.forbidTogether("file", "shape");
    fields.forbidTogether("file", "segments");
    fields.forbidTogether("shape", "part");
    geometry::Mesh mesh = fields["file"] ? readModel(loader, *fields["file"], fields["part"])
                                         : readPrimitive(fields.require("shape"), fields["segments"]);
    if (const Node* scale = fields["scale"])
        scaleMesh(mesh, readFactors<3>(*scale, kPositive));
    if (const Node* scale = fields["uv_scale"])
        scaleUvs(mesh, readFactors<2>(*scale));
    if (const Node* bumps = fields["bumps"])
        addBumps(mesh, readBumps(*bumps));
    if (fields["faceted"] && readFlag(*fields["faceted"]))
        makeFaceted(mesh);
    return mesh;
}

Font& readFont(Loader& loader, const Fields& fields) {
    FieldSettings settings;
    fields.read("resolution", settings.resolution, {8, 256});
    fields.read("spread", settings.spread, {0.01, 1});
    const Node* name = fields["font"];
    const Path file = name ? loader.findFile(*name) : defaultFontFile();
    const std::string key = fmt::format("{} {} {}", settings.resolution, settings.spread, file.string());
    return blaming(name ? *name : fields.node(), [&]() -> Font& {
        return loader.fonts.try_emplace(key, loader.compiler.files(), file, settings).first->second;
    });
}

/// Vertex colours reach the shader unconverted, so they are made linear here, as a canvas does.
glm::vec4 readVertexColor(const Node* node, const glm::vec4& fallback) {
    return node ? glm::vec4(image::srgbToLinear(readColor(*node)), readColor(*node).w) : fallback;
}

void readTextFields(Loader& loader, const Node& node, scene::Renderer& object) {
    const Fields fields(node, {"string", "font", "size", "color", "bottom_color", "align", "vertical_align",
                               "line_spacing", "letter_spacing", "resolution", "spread", "property"});
    constexpr float kScreenTextPixels = 32;
    TextLook look{.size = object.onScreen ? kScreenTextPixels : 1};
    fields.read("size", look.size, kPositive);
    look.topColor = readVertexColor(fields["color"], glm::vec4(1));
    look.bottomColor = readVertexColor(fields["bottom_color"], look.topColor);
    Typesetting style;
    fields.choose("align", style.align, {"left", "center", "right"});
    fields.choose("vertical_align", style.verticalAlign, {"top", "middle", "baseline", "bottom"});
    fields.read("line_spacing", style.lineSpacing);
    fields.read("letter_spacing", style.letterSpacing);
    std::string property = "_MainTex";
    fields.read("property", property);
    const Node& propertyPlace = fields["property"] ? *fields["property"] : node;
    if (!requireSlot(loader, object.materials, property, propertyPlace).texture)
        propertyPlace.fail("bad-value"_rule,
                           fmt::format("'{}' is not a texture, so it cannot take the text's atlas", property));

    const Node& string = fields.require("string");
    Font& font = readFont(loader, fields);
    const TextMesh text = blaming(string, [&] { return buildTextMesh(font.typeset(readString(string), style), look); });
    object.mesh = text.mesh;
    object.properties[property] = text.atlas;
}

} // namespace

geometry::MeshPointer readMesh(Loader& loader, const Node& node) {
    const std::string key = "mesh " + node.source->path.string() + spelledOut(node);
    return loader.assets.get<geometry::Mesh>(key, loader.log.files, [&] {
        if (node.isMap())
            return readShapedMesh(loader, node);
        return node.text.contains('.') ? readModel(loader, node, nullptr) : readPrimitive(node, nullptr);
    });
}

void readText(Loader& loader, const Node& node, scene::Renderer& object) {
    const Node key{.kind = Node::Kind::Scalar, .text = "string"};
    const Node shortForm{Node::Kind::Map, {}, {&node}, {&key}, node.source, node.offset};
    readTextFields(loader, node.isMap() ? node : shortForm, object);
}

} // namespace shadery::loaders
