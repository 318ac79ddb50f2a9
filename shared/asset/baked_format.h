#pragma once

#include "shared/asset/baked_model.h"
#include "shared/project/asset_paths.h"

#include <string>
#include <string_view>

namespace gantry {

/// Raise this whenever the layout or the baker's output changes: it also empties the cache.
constexpr std::uint32_t bakedVersion = 4;

/// The most triangles, and the most vertices, that a model's nodes may show in all.
constexpr std::size_t maxModelElements = 2'000'000;
/// The same for the bones of its skins, which a BakedBinding counts in 16 bits.
constexpr std::size_t maxModelBones = 65'535;

std::string encodeBakedModel(const BakedModel& model);

/// Safe on any bytes: those that are cut short, damaged or inconsistent give a problem.
Result<BakedModel> decodeBakedModel(std::string_view bytes);

/// Refuses a model that is too large, or has an index out of range, a number that is not finite or
/// keys out of order.
Result<void> checkModel(const BakedModel& model);

/// The value of BakedSource::hash for a file that holds `bytes`.
std::uint64_t contentHash(std::string_view bytes);

} // namespace gantry
