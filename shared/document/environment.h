#pragma once

#include <string>

namespace gantry {

struct Document;

/// The settings of a level that are only for the eye and the ear.
struct Environment {
    std::string theme = "station";
    std::string backdrop = "orbit";
    std::string music; ///< An asset, or empty for silence.
};

Environment environmentOf(const Document& document);

} // namespace gantry
