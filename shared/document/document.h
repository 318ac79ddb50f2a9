#pragma once

#include "shared/core/terrain.h"
#include "shared/schema/value.h"

#include <map>
#include <string>
#include <vector>

namespace gantry {

/// Any unique text. A child of a prefab instance has the path `instance/child`.
using EntityId = std::string;
using LayerId = std::string;

/// What the designer set on one entity, and nothing else.
struct EntityRecord {
    std::string name;
    EntityId parent;
    std::string prefab;
    /// Field values by component name. Null takes away a component that the prefab has.
    Record components;
    /// The same for the prefab's children, by their paths within it.
    Record overrides;
    Record unknown; ///< Keys that this release does not know, kept for saving.

    bool operator==(const EntityRecord&) const = default;
};

constexpr std::string_view terrainKind = "terrain";

struct Layer {
    LayerId id;
    std::string name;
    std::string kind{terrainKind};
    double depth = 0;
    Record unknown; ///< For a kind that this release does not know, its whole content.

    bool isTerrain() const { return kind == terrainKind; }
    bool operator==(const Layer&) const = default;
};

enum class DocumentKind : std::uint8_t { Level, Prefab };

/// A level or a prefab as its file has it: sparse values by name. It needs no descriptions, so it
/// can hold components that it does not know.
struct Document {
    DocumentKind kind = DocumentKind::Level;
    Record settings; ///< The name, and any keys that this release does not know.
    std::vector<Layer> layers;
    std::map<LayerId, Terrain> terrain;
    std::map<EntityId, EntityRecord> entities;

    std::string_view name() const { return settings.text("name"); }
    const EntityRecord* findEntity(const EntityId& id) const;
    const Layer* findLayer(const LayerId& id) const;
    /// Empty for a layer without cells.
    const Terrain& cellsOf(const LayerId& id) const;
};

} // namespace gantry
