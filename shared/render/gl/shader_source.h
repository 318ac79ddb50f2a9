#pragma once

#include <string_view>

namespace gantry::gl {

/// The text of a stage in assets/shaders, such as "model.vert", embedded when Gantry was built. It
/// has no version line, and is empty for an unknown name.
const char* shaderSource(std::string_view name);

} // namespace gantry::gl
