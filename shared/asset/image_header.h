#pragma once

#include <optional>
#include <string_view>

// What can be learnt of an image without handing it to a decoder.

namespace gantry {

struct DeclaredSize {
    std::size_t width = 0;
    std::size_t height = 0;
};

/// As the header of a PNG, a JPEG or a WebP has it. Their decoders call the largest sizes damage,
/// and do not give them.
std::optional<DeclaredSize> declaredSize(std::string_view bytes);

/// A decoder fills the rest of such a file with grey, and calls that a success.
bool isCutJpeg(std::string_view bytes);

/// Whether drawing this SVG may read another file, as one of its pictures or style sheets.
bool svgMayNameFiles(std::string_view bytes);

} // namespace gantry
