#pragma once

namespace gantry {

struct Table;

/// Makes Cut, Copy, Paste, Delete, Flip and the selecting rows act on cells when those are what is
/// selected. It comes after they have all been added.
void extendRowsToRegions(Table& table);

} // namespace gantry
