#pragma once

#include "shared/core/colour.h"
#include "shared/core/problem.h"

#include <string>
#include <vector>

namespace gantry {

struct Document;
struct Field;

/// The settings of a level that are only for the eye and the ear.
struct Environment {
    std::string theme = "station"; ///< A built-in name, or a theme's file.
    std::string backdrop = "orbit";
    std::string music; ///< An asset, or empty for silence.
    // Each backdrop has a light of its own. These three multiply it.
    Colour lightColour;
    Colour ambientColour;
    float brightness = 1;
    Colour backdropColour{0x10, 0x14, 0x1e}; ///< Of the backdrop "none".
    bool flat = false;                       ///< Without perspective, fog or contact shadows.

    bool operator==(const Environment&) const = default;
};

/// Describes each member above as a top-level key of a level file.
const std::vector<Field>& environmentFields();

/// A setting that is left out has its default. So has one that is unusable, which adds a problem.
Environment environmentOf(const Document& document, Problems& problems);
Environment environmentOf(const Document& document);

} // namespace gantry
