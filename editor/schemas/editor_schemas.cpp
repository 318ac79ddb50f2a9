#include "editor/schemas/descriptions.h"
#include "shared/document/tile_theme.h"
#include "shared/project/model_settings.h"

namespace gantry {
namespace {

SchemaKey textKey(const char* name, const char* help) {
    return {name, Schema::text().orNull(), help};
}

Schema terrainRuleSchema() {
    constexpr auto sources =
        std::to_array<std::string_view>({"tiles", "tile-shapes", "tile-type", "value", "shapes"});
    auto cells = cellNames;
    cells.front() = "none";
    return Schema::object({
        requiredKey("from", Schema::choice(sources),
                    "Every tile of the layer, those with collision shapes, those of a class, the "
                    "cells with an IntGrid value, or the areas of a kind of object."),
        textKey("layer", "The name of the map's layer."),
        textKey("name", "The class, the value's number, or the kind of object."),
        requiredKey("terrain", Schema::choice(cells), "The cells that it makes."),
    });
}

template <class Enum>
SchemaKey choiceKey(const char* name, std::span<const std::string_view> names, const char* help,
                    Enum usual) {
    return {name, Schema::choice(names), help, std::string(names[static_cast<std::size_t>(usual)])};
}

} // namespace

Schema importSchema(const AssetPaths& paths) {
    const Schema object = Schema::object({
        textKey("kind", "An object's type, or else its name, or else its layer's name."),
        {"prefab", Schema::text().orNull().suggesting(paths.list(AssetKind::Prefab)),
         "Empty makes a plain entity, which keeps the object's look."},
    });
    const Schema level = Schema::object({
        textKey("id", "What the map calls it."),
        textKey("path", "The level's file."),
        textKey("base", "A copy of it as the map gave it, which tells what has been changed."),
        requiredKey("floor", Schema::number(0, 1e12), "The row of pixels that is y = 0."),
    });
    const Schema file = Schema::object({
        textKey("from", "What it was made from."),
        textKey("path", "Where it was written."),
        textKey("hash", "Tells whether it has been changed since."),
    });
    return fileSchema(
        "gantry-import", 1,
        {
            textKey("source", "The map's path, from the project's root or in full."),
            textKey("sample", "Hashes of some of its content, which tell it if it is moved."),
            textKey("sourceFromProject", "Another path to it, which only older files have."),
            requiredKey("pixelsPerUnit", Schema::number(1, 65'536),
                        "The map's pixels in one cell."),
            {"terrain", Schema::listOf(terrainRuleSchema()), "What becomes terrain."},
            {"objects", Schema::listOf(object), "What each kind of object becomes."},
            {"levels", Schema::listOf(level), "The levels that were made."},
            {"files", Schema::listOf(file), "The tilesets and images that were written."},
        });
}

Schema modelImportSchema(const AssetPaths& /*paths*/) {
    const ModelSettings settings;
    return fileSchema(
        "gantry-model-import", 1,
        {
            {"scale", Schema::number(ModelSettings::leastScale, ModelSettings::greatestScale),
             "Multiplies its size.", settings.scale},
            choiceKey("up", headingNames, "The axis that its top is on.", settings.up),
            choiceKey("facing", std::span(headingNames).first(levelHeadings),
                      "The axis that it looks along, once upright.", settings.facing),
            choiceKey("pivot", pivotNames, "What lies on its entity's centre.", settings.pivot),
            {"inPlace", Schema::flag(),
             "Takes the travel out of the clips that run, dash and climb.", settings.inPlace},
            {"clips", Schema::mapOf(Schema::text().orNull()),
             "The model's clip for each that Gantry asks for, or null. The rest are guessed."},
            {"parts", Schema::listOf(Schema::text()),
             "The files that were imported with it, from its folder."},
        });
}

Schema editorPreferencesSchema(const AssetPaths& /*paths*/) {
    const Schema texts = Schema::listOf(Schema::text());
    return fileSchema(
        "gantry-editor-preferences", 1,
        {
            {"theme", Schema::choice(std::to_array<std::string_view>({"dark", "light"})),
             "The editor's colours.", "dark"},
            {"shortcuts", Schema::mapOf(texts),
             "The keys that have been chosen, such as Ctrl+Return, by command."},
            {"textEditor", Schema::text(), "The command that opens a script."},
            {"shipStrictly", Schema::flag(), "Refuses to ship a level that no replay wins.", false},
            {"shipZipped", Schema::flag(), "Makes a zip beside a shipped game.", false},
            {"shipFolders", Schema::mapOf(Schema::text()),
             "Where each project was last shipped to, by the project's folder."},
            {"recentProjects", texts, "Their paths, the latest first."},
            {"importFolder", Schema::text(), "Where the last import came from."},
            {"layout", Schema::object({}), "The window and its panels, as the editor left them."},
        });
}

} // namespace gantry
