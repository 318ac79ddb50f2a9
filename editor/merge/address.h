#pragma once

#include "shared/document/document.h"

#include <optional>

// A document as one tree of values, so that a conflict can name any part of it.

namespace gantry {

/// The keys that lead to a value:
///
///     settings, KEY...        entities, ID, KEY...        layers, ID, KEY...
///     cells, LAYER            layers (their order)
using Address = std::vector<std::string>;

constexpr auto inSettings = "settings";
constexpr auto inEntities = "entities";
constexpr auto inLayers = "layers";
constexpr auto inCells = "cells";

/// Nothing stands for a key that is left out, which differs from one that is null.
using Slot = std::optional<Value>;

Address operator/(Address address, std::string key);
Slot slotOf(const Record& record, std::string_view key);

/// With the keys that a file gives it, but for its id.
Record recordOf(const EntityRecord& entity);
EntityRecord entityFrom(const Record& record);
/// The same, without its cells.
Record recordOf(const Layer& layer);
Layer layerFrom(const LayerId& id, Record record);

/// Nothing unless `value` is a list of text.
std::optional<std::vector<std::string>> textsOf(const Value& value);
Value listOf(const std::vector<std::string>& texts);

/// What the entity `id` has at `keys`, which is all of it if there are none.
Slot entityValue(const Document& document, const EntityId& id, const Address& keys = {});

/// Passes over a key of an entity or a layer that has gone. Taking a layer away takes its cells.
void putValue(Document& document, const Address& at, const Slot& value);

/// A field, a component or a part's overrides, as an address names it.
struct FieldAddress {
    EntityId entity;
    std::string part; ///< The path of a prefab's child, or empty.
    std::string component;
    std::string field;
    std::size_t depth = 0; ///< 1 for a component, 2 for a field and more for what is inside one.
};

/// Nothing unless it leads into an entity's `components` or `overrides`.
std::optional<FieldAddress> fieldAt(const Address& at);

} // namespace gantry
