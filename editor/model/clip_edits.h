#pragma once

#include "editor/model/transaction.h"

#include <glm/glm.hpp>

namespace gantry {

/// A level of just these entities and their descendants, placed as they are in the world.
Document clipOf(const OpenLevel& level, std::span<const EntityId> ids);

/// Adds the entities of `clip` under new ids, moved by whole cells to lie around `middle`. Links
/// among them lead to the copies, and others are kept if this level has their targets. Returns
/// the topmost.
std::vector<EntityId> paste(Transaction& edit, const Document& clip, glm::dvec2 middle);

} // namespace gantry
