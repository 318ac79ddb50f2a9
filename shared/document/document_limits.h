#pragma once

#include "shared/core/problem.h"
#include "shared/document/document.h"

// The most that one file may hold. Reading refuses more, so editing must too.

namespace gantry {

/// Both as a file lists them, and once its prefabs are expanded.
constexpr std::size_t maxLevelEntities = 4'000'000;
constexpr std::size_t maxLayers = 10'000;
/// Over all of a file's layers: 268 million cells where they lie densely, in 256 MiB.
constexpr std::size_t maxTerrainChunks = 262'144;

Problem tooManyEntities();
Problem tooManyLayers();
Problem tooMuchTerrain();
Problem tooMuchArt();

/// Fails with the first limit that `document` passes. It looks at chunks, not at cells or entities.
Result<void> checkLimits(const Document& document);

} // namespace gantry
