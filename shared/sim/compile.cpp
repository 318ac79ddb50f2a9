#include "shared/sim/compile.h"

#include "shared/components/camera.h"
#include "shared/components/path_follower.h"
#include "shared/sim/bodies.h"
#include "shared/sim/populate.h"
#include "shared/sim/script_needs.h"
#include "shared/sim/systems/systems.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gantry {
namespace {

void addLayers(const Document& document, Level& level, Compiled& compiled) {
    for (const Layer& layer : document.layers) {
        if (layer.isTerrain()) {
            level.terrain.push_back({document.cellsOf(layer.id), Fixed::fromDouble(layer.depth),
                                     layer.visible ? static_cast<float>(layer.opacity) : 0});
        } else if (layer.isArt()) {
            if (layer.visible) {
                level.art.push_back({layer, document.tilesOf(layer.id)});
            }
            for (const std::string& tileset : layer.art.tilesets) {
                compiled.assets.push_back(
                    {.reference = tileset, .kind = AssetKind::Tileset, .field = "layers"});
            }
        }
    }
    std::ranges::stable_sort(level.art, {}, [](const ArtLayer& art) { return art.layer.depth; });
}

void indexScenery(Level& level) {
    level.sceneryColliders.reset(level.entities.size());
    level.scenery.each<Transform, Collidable>(
        [&](Entity entity, const Transform& transform, const Collidable& collidable) {
            level.sceneryColliders.insert(entity, boxAt(transform, collidable.size));
        });
}

void findBottom(Level& level) {
    std::optional<Fixed> lowest;
    const auto include = [&](const Box& box) {
        lowest = std::min(lowest.value_or(box.min.y), box.min.y);
    };
    for (const TerrainLayer& layer : level.terrain) {
        if (const auto bounds = layer.cells.bounds()) {
            include(*bounds);
        }
    }
    for (const LevelEntity& entry : level.entities) {
        if (!entry.isScenery) {
            include(extentOf(level.start, entry.entity));
        } else if (const auto collider = colliderOf(level.scenery, entry.entity)) {
            include(*collider);
        }
    }
    level.start.each<PathFollower>([&](Entity entity, const PathFollower& follower) {
        for (const Vec2 point : level.start.constants()[follower.points]) {
            include(extentOf(level.start, entity).moved(point));
        }
    });
    level.bottom = lowest.value_or(Fixed{});
}

void ensureCamera(Level& level) {
    World& world = level.start;
    if (!world.first<Camera>()) {
        // With no player to follow it shows the middle of the terrain.
        const auto bounds =
            level.terrain.empty() ? std::nullopt : level.terrain.front().cells.bounds();
        world.add<Camera>(world.create())->focus = bounds.value_or(Box{}).centre();
    }
    placeCameras(level, world);
}

bool hasLinks(const ResolvedLevel& resolved, const Registry& registry) {
    bool found = false;
    for (const auto& [id, entity] : resolved.entities()) {
        Record components = entity.components;
        registry.visitReferences(components, FieldKind::Entity,
                                 [&](const Field&, std::string&) { found = true; });
    }
    return found;
}

/// Adds the prefab of `use` to the level's templates. What it needs, and what is wrong with it,
/// is put down to the entity that spawns it.
void addTemplate(const AssetUse& use, Prefabs& prefabs, Level& level, Compiled& compiled,
                 ScriptNeeds& needs) {
    const EntityId root = "spawn";
    const ResolvedLevel resolved({.entities = {{root, {.prefab = use.reference}}}}, prefabs);
    Problems problems;
    if (resolved.find(root)->placeholder) {
        problems = resolved.problems();
    } else {
        Template& made = level.templates[use.reference];
        made = {.name = resolved.find(root)->name,
                .hasLinks = hasLinks(resolved, *prefabs.registry())};
        for (const LevelEntity& part : populate(resolved, level.prototypes, nullptr, problems)) {
            made.entities.push_back(part.entity);
        }
        for (Problem& problem : problems) {
            problem.message =
                fmt::format(R"(In "{}", which it spawns: {})", use.reference, problem.message);
        }
    }
    for (const Problem& problem : problems) {
        compiled.problems.push_back(use.blame(problem));
    }
    std::vector<AssetUse> uses = assetsInUse(resolved, *prefabs.registry());
    std::ranges::move(needs.add(resolved, *prefabs.registry()), std::back_inserter(uses));
    for (const AssetUse& inner : uses) {
        compiled.assets.push_back(
            {inner.reference, inner.kind, use.entity, use.component, use.field});
    }
}

void addTemplates(Prefabs& prefabs, Level& level, Compiled& compiled, ScriptNeeds& needs) {
    // A spawn copies handles to text and lists, so both Worlds must have one table of them.
    level.prototypes.constants() = level.start.constants();
    std::set<std::string> seen;
    // The list grows on the way, with the prefabs that these spawn in their turn.
    for (std::size_t next = 0; next < compiled.assets.size(); ++next) {
        if (const AssetUse use = compiled.assets[next];
            use.kind == AssetKind::Prefab && seen.insert(use.reference).second) {
            addTemplate(use, prefabs, level, compiled, needs);
        }
    }
    level.start.constants() = level.prototypes.constants();
}

/// Keeps the entities that `words` name in play, and adds to it what the level's scripts name.
Compiled compileFor(std::set<std::string>& words, const Document& document,
                    const ResolvedLevel& resolved, Prefabs& prefabs) {
    const auto level = std::make_shared<Level>(prefabs.registry());
    Compiled compiled{.level = level, .assets = assetsInUse(resolved, *prefabs.registry())};
    level->name = document.name();
    level->environment = environmentOf(document, compiled.problems);
    if (!level->environment.music.empty()) {
        compiled.assets.push_back({level->environment.music, AssetKind::Music});
    }
    addLayers(document, *level, compiled);
    level->entities = populate(resolved, level->start, &level->scenery, compiled.problems, words);
    ScriptNeeds needs;
    std::ranges::move(needs.add(resolved, *prefabs.registry()),
                      std::back_inserter(compiled.assets));
    addTemplates(prefabs, *level, compiled, needs);
    level->scripts.assign(needs.scripts.begin(), needs.scripts.end());
    words.merge(needs.words);
    indexScenery(*level);
    findBottom(*level);
    ensureCamera(*level);
    return compiled;
}

} // namespace

Compiled compile(const Document& document, const ResolvedLevel& resolved, Prefabs& prefabs) {
    std::set<std::string> words;
    Compiled compiled = compileFor(words, document, resolved, prefabs);
    // What the scripts name is known only once all that can be spawned is.
    const auto isMissed = [&](const LevelEntity& entry) {
        return entry.isScenery && (words.contains(entry.name) || words.contains(entry.id));
    };
    if (std::ranges::any_of(compiled.level->entities, isMissed)) {
        compiled = compileFor(words, document, resolved, prefabs);
    }
    return compiled;
}

} // namespace gantry
