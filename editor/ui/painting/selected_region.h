#pragma once

#include "editor/model/region.h"
#include "editor/tools/region_tool.h"
#include "editor/ui/state/editor.h"

// The editor's one selected region. It lasts while a tool that works on cells is in hand.

namespace gantry {

/// Null if there is none. There is an active layer if there is one.
const Region* selectedRegion(Editor& editor);

/// In place of any other.
void selectRegion(Editor& editor, const CellRange& range);
void deselectRegion(Editor& editor);

/// Says where an edit has left the region. Call it before that edit is committed.
void regionHasBecome(Editor& editor, const Region& region);

/// For the arrow keys. Null unless a region is selected and its layer can be edited.
std::unique_ptr<RegionMove> beginRegionNudge(Editor& editor);

} // namespace gantry
