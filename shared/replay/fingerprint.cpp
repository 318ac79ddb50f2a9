#include "shared/replay/fingerprint.h"

#include "shared/core/hash.h"
#include "shared/schema/script.h"
#include "shared/sim/bodies.h"

namespace gantry {
namespace {

void addPoint(Hasher& hasher, Vec2 point) {
    hasher.addNumber(static_cast<std::uint32_t>(point.x.raw()));
    hasher.addNumber(static_cast<std::uint32_t>(point.y.raw()));
}

void addTerrain(Hasher& hasher, const Terrain& terrain) {
    for (const auto& [place, chunk] : terrain.chunks()) {
        addPoint(hasher, cellBox(place).min);
        hasher.addText({reinterpret_cast<const char*>(chunk->cells.data()), chunk->cells.size()});
    }
}

/// Scripts can go by the names of entities, so with them those are part of play.
void addScripts(Hasher& hasher, const Level& level) {
    for (const TypeIndex type : level.scripts) {
        hasher.addText(level.start.registry()[type].script->text);
    }
    for (const LevelEntity& entry : level.entities) {
        if (!entry.isScenery) {
            hasher.addText(entry.id);
            hasher.addText(entry.name);
        }
    }
    for (const auto& [reference, spawnable] : level.templates) {
        hasher.addText(spawnable.name);
    }
}

} // namespace

std::uint64_t fingerprintOf(const Level& level) {
    Hasher hasher;
    hasher.addNumber(level.start.hash());
    hasher.addNumber(level.prototypes.hash());
    for (const auto& [reference, spawnable] : level.templates) {
        hasher.addText(reference);
    }
    for (const TerrainLayer& layer : level.terrain) {
        addTerrain(hasher, layer.cells);
    }
    level.scenery.each<Transform, Collidable>(
        [&](Entity, const Transform& transform, const Collidable& collidable) {
            const Box box = boxAt(transform, collidable.size);
            addPoint(hasher, box.min);
            addPoint(hasher, box.max);
        });
    if (!level.scripts.empty()) {
        addScripts(hasher, level);
    }
    return hasher.result();
}

} // namespace gantry
