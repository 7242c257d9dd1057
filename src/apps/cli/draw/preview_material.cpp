#include "apps/cli/draw/preview_material.h"

#include "apps/cli/draw/traced_values.h"
#include "apps/viewer/model/properties.h"
#include "loaders/scene_contents.h"

namespace shadery::cli {
namespace {

scene::MaterialPointer subjectMaterialOf(const loaders::SceneFile& file) {
    scene::MaterialPointer sky;
    for (const scene::MaterialPointer& material : loaders::materialsOf(file)) {
        if (material->role == scene::MaterialRole::Subject)
            return material;
        if (material->shader == file.subject)
            sky = material;
    }
    return sky;
}

Json propertyRowToJson(const viewer::PropertyRow& row, const scene::Material& material) {
    // In the order of viewer::Control.
    constexpr const char* kControls[] = {"number", "slider", "toggle", "choice", "color", "vector", "texture"};
    const shaderlab::Property& property = *row.property;
    Json choices = Json::array();
    for (const viewer::Choice& choice : row.choices)
        choices.push_back({{"name", choice.name}, {"value", choice.value}});
    return {{"name", property.name},
            {"label", property.label},
            {"control", kControls[static_cast<int>(row.control)]},
            {"value", property.isTexture() ? Json::array() : numbersToJson(viewer::numbersOf(material, {}, property))},
            {"min", property.rangeMin},
            {"max", property.rangeMax},
            {"whole", row.isWhole},
            {"header", row.header},
            {"tooltip", row.tooltip},
            {"choices", choices}};
}

} // namespace

Json subjectPropertiesToJson(const loaders::SceneFile& file) {
    Json properties = Json::array();
    if (const scene::MaterialPointer material = subjectMaterialOf(file))
        for (const viewer::PropertyRow& row : viewer::rowsOf(*material->shader))
            properties.push_back(propertyRowToJson(row, *material));
    return properties;
}

session::Loaded withSubjectEdited(const session::Loaded& loaded, const PreviewLook& look, loaders::AssetCache& assets) {
    const scene::MaterialPointer material = subjectMaterialOf(*loaded.file);
    if (!material)
        return loaded;
    loaders::SceneEdits edits;
    loaders::MaterialEdits& own = edits.materials[material->name];
    for (const std::string& keyword : look.keywords)
        own.setKeyword(*material->shader, keyword, true);
    for (const shaderlab::Property& property : material->shader->properties)
        if (const auto value = look.values.find(property.name); value != look.values.end())
            viewer::setNumbers(own, property, value->second);
    return {loaded.tools,
            std::make_shared<loaders::SceneFile>(loaders::withEdits(
                *loaded.file, loaders::editsThatFit(edits, *loaded.file), loaded.tools->compiler, assets))};
}

} // namespace shadery::cli
