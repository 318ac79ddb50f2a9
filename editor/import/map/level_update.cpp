#include "editor/import/map/level_update.h"

#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

/// Brings one change across, and notes whether any has clashed.
struct Follower {
    bool clashed = false;

    template <class T>
    void follow(const T& base, T& ours, const T& theirs) {
        if (ours == base) {
            ours = theirs;
        } else if (theirs != base && theirs != ours) {
            clashed = true;
        }
    }

    void follow(const Record& base, Record& ours, const Record& theirs) {
        const auto valueIn = [](const Record& record, const std::string& name) {
            const Value* value = record.find(name);
            return value ? std::optional(*value) : std::nullopt;
        };
        std::set<std::string> names;
        for (const Record* side : {&base, &theirs}) {
            for (const Member& member : *side) {
                names.insert(member.name);
            }
        }
        for (const std::string& name : names) {
            const Record* was = base.findRecord(name);
            const Record* now = theirs.findRecord(name);
            if (now && ours.findRecord(name)) {
                follow(was ? *was : Record(), ours.recordAt(name), *now);
                continue;
            }
            std::optional<Value> value = valueIn(ours, name);
            follow(valueIn(base, name), value, valueIn(theirs, name));
            if (value) {
                ours.set(name, std::move(*value));
            } else {
                ours.erase(name);
            }
        }
    }
};

/// Calls `visit` with each cell of each chunk in which the two grids may differ.
template <class Grid, class Visit>
void eachCellOf(const Grid& base, const Grid& theirs, Visit visit) {
    std::set<GridPoint> places;
    for (const Grid* grid : {&base, &theirs}) {
        for (const auto& [place, chunk] : grid->chunks()) {
            places.insert(place);
        }
    }
    for (const GridPoint& place : places) {
        for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
            visit(GridPoint{place.x * Chunk::side + index % Chunk::side,
                            place.y * Chunk::side + index / Chunk::side});
        }
    }
}

/// A tile, with its tileset's reference in place of its number, which differs between versions.
using NamedStack = std::vector<std::pair<std::string, Tile>>;

NamedStack named(const TileStack& stack, const Layer& layer) {
    NamedStack tiles;
    for (Tile tile : stack) {
        const std::size_t number = tile.tileset;
        tile.tileset = 0;
        const auto& tilesets = layer.art.tilesets;
        tiles.emplace_back(number <= tilesets.size() ? tilesets[number - 1] : "", tile);
    }
    return tiles;
}

TileStack numberedFor(const NamedStack& tiles, std::vector<std::string>& tilesets) {
    TileStack stack;
    for (auto [reference, tile] : tiles) {
        if (std::ranges::find(tilesets, reference) == tilesets.end() &&
            tilesets.size() < Tile::maxTilesets) {
            tilesets.push_back(reference);
        }
        const auto place = std::ranges::find(tilesets, reference) - tilesets.begin();
        tile.tileset =
            static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(place + 1, Tile::maxTilesets));
        stack.push_back(tile);
    }
    return stack;
}

class Updater {
public:
    Updater(const Document& base, const Document& ours, const Document& theirs)
        : base_(base), theirs_(theirs), made_{ours, {}} {}

    UpdatedLevel update() {
        Follower settings;
        settings.follow(base_.settings, made_.document.settings, theirs_.settings);
        note(settings.clashed, "the level's settings");
        updateEntities();
        removeLayers();
        std::vector<Layer>& layers = made_.document.layers;
        std::ptrdiff_t next = 0;
        for (const Layer& now : theirs_.layers) {
            const Layer* was = base_.findLayer(now.id);
            const auto own = std::ranges::find(layers, now.id, &Layer::id);
            if (own != layers.end()) {
                next = own - layers.begin() + 1;
                updateLayer(was ? *was : now, *own, now);
            } else if (!was) {
                updateLayer(now, *layers.insert(layers.begin() + next++, now), now);
            }
        }
        return std::move(made_);
    }

private:
    void note(bool clashed, std::string what) {
        if (clashed) {
            made_.clashes.push_back(std::move(what));
        }
    }

    void updateEntities() {
        auto& entities = made_.document.entities;
        const auto label = [](const EntityId& id, const EntityRecord& record) {
            return fmt::format("the entity \"{}\"", record.name.empty() ? id : record.name);
        };
        for (const auto& [id, was] : base_.entities) {
            const auto own = entities.find(id);
            if (own != entities.end() && !theirs_.findEntity(id)) {
                note(own->second != was, label(id, own->second));
                if (own->second == was) {
                    entities.erase(own);
                }
            }
        }
        for (const auto& [id, now] : theirs_.entities) {
            const EntityRecord* was = base_.findEntity(id);
            const auto own = entities.find(id);
            if (!was) {
                entities.try_emplace(id, now);
            } else if (own == entities.end()) {
                note(now != *was, label(id, now));
            } else {
                Follower fields;
                fields.follow(was->name, own->second.name, now.name);
                fields.follow(was->prefab, own->second.prefab, now.prefab);
                fields.follow(was->components, own->second.components, now.components);
                note(fields.clashed, label(id, own->second));
            }
        }
    }

    void removeLayers() {
        Document& ours = made_.document;
        for (const Layer& was : base_.layers) {
            const Layer* own = ours.findLayer(was.id);
            if (!own || theirs_.findLayer(was.id)) {
                continue;
            }
            const bool isAsItWas = ours.tilesOf(was.id) == base_.tilesOf(was.id);
            note(!isAsItWas, fmt::format("the layer \"{}\"", own->name));
            if (isAsItWas) {
                ours.art.erase(was.id);
                std::erase_if(ours.layers, [&](const Layer& layer) { return layer.id == was.id; });
            }
        }
    }

    void updateLayer(const Layer& was, Layer& own, const Layer& now) {
        Follower keys;
        keys.follow(was.name, own.name, now.name);
        keys.follow(was.depth, own.depth, now.depth);
        keys.follow(was.opacity, own.opacity, now.opacity);
        keys.follow(was.visible, own.visible, now.visible);
        keys.follow(was.locked, own.locked, now.locked);
        keys.follow(was.art.cellSize, own.art.cellSize, now.art.cellSize);
        keys.follow(was.art.offset, own.art.offset, now.art.offset);
        keys.follow(was.art.parallax, own.art.parallax, now.art.parallax);
        keys.follow(was.art.tint, own.art.tint, now.art.tint);
        note(keys.clashed, fmt::format("the settings of the layer \"{}\"", own.name));
        const std::size_t clashes =
            own.isArt() ? updateTiles(was, own, now) : updateTerrain(own.id);
        note(clashes > 0,
             fmt::format("{} of the layer \"{}\"", counted(clashes, "cell"), own.name));
    }

    /// These two give the number of cells that clash.
    std::size_t updateTerrain(const LayerId& id) {
        const Terrain& was = base_.cellsOf(id);
        const Terrain& now = theirs_.cellsOf(id);
        Terrain& cells = made_.document.terrain[id];
        std::size_t clashes = 0;
        eachCellOf(was, now, [&](GridPoint place) {
            Follower change;
            Cell cell = cells.at(place);
            change.follow(was.at(place), cell, now.at(place));
            cells.set(place, cell);
            clashes += change.clashed ? 1 : 0;
        });
        return clashes;
    }

    std::size_t updateTiles(const Layer& was, Layer& own, const Layer& now) {
        const ArtGrid& before = base_.tilesOf(own.id);
        const ArtGrid& after = theirs_.tilesOf(own.id);
        ArtGrid& cells = made_.document.art[own.id];
        if (cells == before && own.art.tilesets == was.art.tilesets) {
            cells = after;
            own.art.tilesets = now.art.tilesets;
            return 0;
        }
        std::size_t clashes = 0;
        eachCellOf(before, after, [&](GridPoint place) {
            const NamedStack old = named(before.at(place), was);
            const NamedStack fresh = named(after.at(place), now);
            if (old == fresh) {
                return;
            }
            const NamedStack held = named(cells.at(place), own);
            if (held == old) {
                cells.set(place, numberedFor(fresh, own.art.tilesets));
            } else if (held != fresh) {
                ++clashes;
            }
        });
        return clashes;
    }

    const Document& base_;
    const Document& theirs_;
    UpdatedLevel made_;
};

} // namespace

UpdatedLevel updateLevel(const Document& base, const Document& ours, const Document& theirs) {
    return Updater(base, ours, theirs).update();
}

} // namespace gantry
