#pragma once

#include "editor/import/map/source_map.h"
#include "shared/document/document.h"

// Telling a map or a level by its content, once it has been moved or renamed and perhaps edited.

namespace gantry {

/// A short sample of what the map holds, as text. Editing the map changes as much of one as of the
/// other.
std::string sampleOf(const SourceMap& map);

/// From 0 for samples of unrelated maps to 1 for those of the same.
double likeness(std::string_view sample, std::string_view other);

/// The share of the cells and entities of `base` that `level` still has, from 0 to 1.
double likeness(const Document& base, const Document& level);

} // namespace gantry
