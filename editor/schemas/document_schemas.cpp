#include "editor/schemas/component_schemas.h"
#include "editor/schemas/descriptions.h"
#include "shared/document/art_limits.h"
#include "shared/document/environment.h"
#include "shared/format/document_formats.h"
#include "shared/project/project.h"

namespace gantry {
namespace {

Schema blocksOf(int reach, const char* rowPattern, const char* rowsHelp) {
    const Schema place = Schema::whole(-reach - Chunk::side, reach + Chunk::side);
    return Schema::listOf(Schema::object({
        {"origin", Schema::row({place, place}), "Its bottom-left cell.", ValueList{0, 0}},
        {"rows", Schema::listOf(Schema::matching(rowPattern)), rowsHelp},
    }));
}

SchemaKey pairKey(const char* name, double min, double max, const char* help,
                  std::array<double, 2> pair) {
    const Schema number = Schema::number(min, max);
    return {name, Schema::row({number, number}), help, ValueList{pair[0], pair[1]}};
}

SchemaKey idKey() {
    return requiredKey("id", Schema::text().with("minLength", 1),
                       "Any text that is unique among its kind.");
}

SchemaKey shownNameKey() {
    return {"name", Schema::text().orNull(), "What people are shown. It never affects play."};
}

Schema layerSchema(const AssetPaths& paths) {
    const Layer layer;
    const Schema tileset = Schema::text().suggesting(paths.list(AssetKind::Tileset));
    return Schema::object({
        idKey(),
        shownNameKey(),
        {"kind", Schema::choice(std::array{terrainKind, artKind}),
         "Terrain collides, and art is only drawn.", layer.kind},
        {"depth", Schema::number(-worldReach, worldReach),
         "The z at which it is drawn. Terrain collides at any depth.", layer.depth},
        {"opacity", Schema::number(0, 1), "At 0 it is clear.", layer.opacity},
        {"visible", Schema::flag(), "In play too. Hidden terrain still collides.", layer.visible},
        {"locked", Schema::flag(), "Keeps the editor from painting on it.", layer.locked},
        {"blocks",
         blocksOf(worldReach, "^[-.#RLH^]*$",
                  "From the top down: . empty, # solid, - one-way, R and L slopes that rise that "
                  "way, H ladder, ^ hazard."),
         "For terrain: rectangles of cells."},
        {"tileBlocks",
         blocksOf(artReach, "^[ .0-9:xyd+]*$",
                  "From the top down, a word for each cell: . is empty, 12 a tile, and 2:12 one of "
                  "the second tileset. x, y and d mirror it, and + joins a stack."),
         "For art: rectangles of tiles."},
        {"tilesets", Schema::listOf(tileset).with("maxItems", std::int64_t{Tile::maxTilesets}),
         "For art: what its tiles come from."},
        pairKey("cellSize", minArtCellSize, maxArtCellSize,
                "For art: the width and height of its cells.", layer.art.cellSize),
        pairKey("offset", -worldReach, worldReach,
                "For art: where the bottom-left corner of its cell (0, 0) lies.", layer.art.offset),
        pairKey("parallax", -maxParallax, maxParallax,
                "For art: 1 moves with the level, and 0 stays with the camera.",
                layer.art.parallax),
        {"tint", Schema::colour(), "For art: multiplies its colours.",
         formatColour(layer.art.tint)},
    });
}

Schema entitySchema(const Registry& registry, Definitions& definitions) {
    std::vector<SchemaKey> types;
    for (const std::string& name : registry.names()) {
        types.push_back({name, definitions.component(*registry.find(name))});
    }
    const Schema unknownType = Schema::object({}).orNull();
    const Schema components = definitions.add(
        "its-components",
        Schema::object(types).orNull().with("additionalProperties", unknownType.keywords));
    const EntityRecord entity;
    return Schema::object({
        idKey(),
        shownNameKey(),
        {"parent", Schema::text().orNull(),
         "The id of the entity whose position and scale it is relative to."},
        {"prefab", definitions.asset(AssetKind::Prefab), "The prefab that it is an instance of."},
        {"components", components,
         "Fields by component. null takes away a component that the prefab has."},
        {"overrides", Schema::mapOf(components),
         "The same for the prefab's children, by their paths, such as arm/hand."},
        {"order", Schema().with("type", "number"),
         "Its place among its siblings in the outliner, lowest first.", entity.order},
        {"hidden", Schema::flag(), "In the editor only.", entity.hidden},
        {"locked", Schema::flag(), "Keeps it from being picked in the editor.", entity.locked},
    });
}

Schema documentSchema(DocumentKind kind, const AssetPaths& paths, Definitions& definitions,
                      std::vector<SchemaKey> keys) {
    keys.push_back(shownNameKey());
    keys.push_back(mergeConflictsKey());
    if (holdsEntities(kind)) {
        // No component can have a name with a hyphen.
        const Schema layer = definitions.add("a-layer", layerSchema(paths));
        const Schema entity =
            definitions.add("an-entity", entitySchema(*registryAt(paths), definitions));
        keys.push_back({"layers", Schema::listOf(layer), "Terrain and art."});
        keys.push_back({"entities", Schema::listOf(entity), "Their order does not matter."});
    }
    const FileFormat format = formatOf(kind);
    return definitions.attachTo(fileSchema(format.name, format.version, std::move(keys)));
}

/// A shared component's `values` are the fields of the type that it names.
Value valuesRule(const ComponentType& type, Definitions& definitions) {
    const Schema isOfType =
        Schema::object({requiredKey("component", Schema().with("const", type.name), {})});
    return Record{{"if", isOfType.keywords},
                  {"then", Schema::object({{"values", definitions.component(type)}}).keywords}};
}

} // namespace

Schema levelSchema(const AssetPaths& paths) {
    Definitions definitions(paths);
    return documentSchema(DocumentKind::Level, paths, definitions,
                          definitions.keysOf(environmentFields()));
}

Schema prefabSchema(const AssetPaths& paths) {
    Definitions definitions(paths);
    return documentSchema(DocumentKind::Prefab, paths, definitions,
                          {{"group", Schema::text(), "Where the editor's Library lists it."},
                           {"help", Schema::text(), "A line that the Library shows."}});
}

Schema componentSchema(const AssetPaths& paths) {
    Definitions definitions(paths);
    const RegistryPtr registry = registryAt(paths);
    ValueList rules;
    for (const std::string& name : registry->names()) {
        rules.push_back(valuesRule(*registry->find(name), definitions));
    }
    return documentSchema(DocumentKind::Component, paths, definitions,
                          {requiredKey("component", Schema::text().suggesting(registry->names()),
                                       "The type of component that it gives values to."),
                           {"values", Schema::object({}), "By field."}})
        .with("allOf", std::move(rules));
}

} // namespace gantry
