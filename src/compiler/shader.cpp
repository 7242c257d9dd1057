#include "compiler/shader.h"

#include <algorithm>

namespace shadery::compiler {

const shaderlab::Property* Shader::findProperty(std::string_view propertyName) const {
    const auto found = std::ranges::find(properties, propertyName, &shaderlab::Property::name);
    return found == properties.end() ? nullptr : &*found;
}

} // namespace shadery::compiler
