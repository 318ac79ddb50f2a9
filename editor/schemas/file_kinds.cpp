#include "editor/schemas/file_kinds.h"

#include "editor/schemas/descriptions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gantry {

Schema FileKind::schema(const AssetPaths& paths) const {
    return describe(paths)
        .with("title", fmt::format("Gantry's {}", files))
        .with("description", std::string(help));
}

std::span<const FileKind> fileKinds() {
    static constexpr auto kinds = std::to_array<FileKind>({
        {"project", "gantry.json", "A game's name, levels and starting values.", projectSchema},
        {"level", "*.level.json", "Terrain, art and entities.", levelSchema},
        {"prefab", "*.prefab.json", "Entities to place many times.", prefabSchema},
        {"component", "*.component.json", "Values that many entities share.", componentSchema},
        {"tileset", "*.tileset.json", "The pictures that art layers are painted with.",
         tilesetSchema},
        {"sheet", "*.sheet.json", "The frames and clips of a sprite.", sheetSchema},
        {"theme", "*.theme.json", "Which tile stands for which terrain.", themeSchema},
        {"replay", "*.replay.json", "The buttons of one run of a level.", replaySchema},
        {"import", "imports/*.import.json", "Where a map came from, and its mapping.",
         importSchema},
        {"model-import", "MODEL.import.json", "A model's scale, axes, pivot and clips.",
         modelImportSchema},
        {"progress", "progress.json", "How far a person has come in a game.", progressSchema},
        {"options", "options.json", "A person's volumes and controls.", optionsSchema},
        {"editor-preferences", "editor.json", "A person's own settings for the editor.",
         editorPreferencesSchema},
    });
    return kinds;
}

const FileKind* fileKindNamed(std::string_view name) {
    const auto found = std::ranges::find(fileKinds(), name, &FileKind::name);
    return found == fileKinds().end() ? nullptr : &*found;
}

} // namespace gantry
