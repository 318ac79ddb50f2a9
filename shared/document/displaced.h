#pragma once

#include <string>

namespace gantry {

/// What a built-in component is called in a project that had a script of its name first.
inline std::string displacedName(const std::string& name) {
    return "builtin:" + name;
}

} // namespace gantry
