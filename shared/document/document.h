#pragma once

#include "shared/core/art_grid.h"
#include "shared/core/colour.h"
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
    // These three are for the editor alone.
    double order = 0; ///< Its place among its siblings in the outliner. Ties go by name.
    bool hidden = false;
    bool locked = false;
    Record unknown; ///< Keys that this release does not know, kept for saving.

    bool operator==(const EntityRecord&) const = default;
};

constexpr std::string_view terrainKind = "terrain";
constexpr std::string_view artKind = "art";

/// How an art layer's grid lies in the level. Pairs are x, then y.
struct ArtLayout {
    std::array<double, 2> cellSize{1, 1}; ///< In the level's units.
    std::array<double, 2> offset{0, 0};   ///< Of the bottom-left corner of cell (0, 0).
    std::array<double, 2> parallax{1, 1}; ///< 0 stays with the camera, and 1 with the level.
    Colour tint;
    std::vector<std::string> tilesets; ///< The references that `Tile::tileset` counts.

    bool operator==(const ArtLayout&) const = default;
};

struct Layer {
    LayerId id;
    std::string name;
    std::string kind{terrainKind};
    double depth = 0;
    double opacity = 1;
    bool visible = true; ///< In play too. Terrain collides all the same.
    bool locked = false;
    ArtLayout art;
    Record unknown; ///< For a kind that this release does not know, its whole content.

    /// Its name, or its id if it has none.
    const std::string& label() const { return name.empty() ? id : name; }
    bool isTerrain() const { return kind == terrainKind; }
    bool isArt() const { return kind == artKind; }
    bool operator==(const Layer&) const = default;
};

/// A shared component and a project have only `settings`.
enum class DocumentKind : std::uint8_t { Level, Prefab, Component, Project };

/// A level or a prefab as its file has it: sparse values by name. It needs no descriptions, so it
/// can hold components that it does not know.
struct Document {
    DocumentKind kind = DocumentKind::Level;
    Record settings; ///< The name, and any keys that this release does not know.
    std::vector<Layer> layers;
    std::map<LayerId, Terrain> terrain;
    std::map<LayerId, ArtGrid> art;
    std::map<EntityId, EntityRecord> entities;

    std::string_view name() const { return settings.text("name"); }
    const EntityRecord* findEntity(const EntityId& id) const;
    const Layer* findLayer(const LayerId& id) const;
    /// Empty for a layer without cells.
    const Terrain& cellsOf(const LayerId& id) const;
    const ArtGrid& tilesOf(const LayerId& id) const;
};

} // namespace gantry
