#pragma once

#include "shared/format/json_reader.h"

namespace gantry {

/// A quick way to what readJson() gives, less the offsets, holding only some lines at a time.
///
/// It takes one object of strict JSON in UTF-8, which is what Gantry saves. For any other file it
/// gives nothing, and readJson() has to read that or say what is wrong with it.
std::optional<JsonNode> streamJson(const Path& file, const ItemSink& sink = {});

} // namespace gantry
