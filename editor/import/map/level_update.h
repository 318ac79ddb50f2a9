#pragma once

#include "shared/document/document.h"

namespace gantry {

struct UpdatedLevel {
    Document document;
    /// What both sides changed, such as `the entity "Door"`. The project's side was kept.
    std::vector<std::string> clashes;
};

/// `ours`, with the changes that lead from `base` to `theirs`, field by field and cell by cell.
UpdatedLevel updateLevel(const Document& base, const Document& ours, const Document& theirs);

} // namespace gantry
