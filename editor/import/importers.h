#pragma once

#include "editor/import/import.h"

#include <cstdint>
#include <span>

namespace gantry {

enum class ImportKind : std::uint8_t { Map, Tileset, Model, Sprite, Sound };

struct Importer {
    std::string_view name; ///< Plural, for a file dialog's filter: "Tiled maps".
    ImportKind kind;
    std::string_view endings; ///< Lower case, with spaces between: ".tmx .tmj .json".
    /// Asked only where another importer has the same ending. Null takes them all.
    /// `text` is the whole file, which may be broken.
    bool (*recognises)(std::string_view text);
    Result<Import> (*prepare)(const ImportRequest& request);
};

/// In the order in which they are offered a file.
std::span<const Importer> importers();

/// The problem says what can be imported.
Result<const Importer*> importerOf(const Path& file);

/// Reads `request.source` and what it refers to, and changes nothing. Safe on any thread.
Result<Import> prepareImport(const ImportRequest& request);

} // namespace gantry
