#pragma once

#include "shared/document/document.h"

// A layer's optional keys: `opacity`, `visible`, `locked`, and the layout of an art layer. Any file
// could always hold keys of these names, so one that says nothing usable is kept and never refused.

namespace gantry {

/// Moves each of these keys from `layer.unknown` into its member. One that is unusable, or that
/// only repeats the default, stays there, so that it is saved as it was.
void adoptLayerKeys(Layer& layer);

/// The keys to save: the unknown ones, and each of these that differs from its default.
Record layerKeysOf(const Layer& layer);

/// The name of every key that a layer of this kind can have.
std::vector<std::string> layerKeyNames(const Layer& layer);

/// What the key `kept` must be, such as "true or false", if it is one of these and is unusable.
std::optional<std::string> unmetNeedOf(const Layer& layer, const Member& kept);

} // namespace gantry
