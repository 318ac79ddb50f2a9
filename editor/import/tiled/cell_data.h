#pragma once

#include "editor/import/tiled/element.h"

#include <cstdint>
#include <optional>

namespace gantry::tiled {

/// Exactly `count` global tile ids, row by row. `data` says how they are encoded, and `holder`,
/// which is that or one of its chunks, has them. Decompressing stops once it passes them.
Result<std::vector<std::uint32_t>> decodeCells(const Element& data, const Element& holder,
                                               std::size_t count);

/// Nothing if `text` holds more than base64 and white space.
std::optional<std::string> decodeBase64(std::string_view text);

} // namespace gantry::tiled
