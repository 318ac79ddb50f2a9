#pragma once

#include "editor/model/transaction.h"
#include "shared/document/tileset.h"
#include "shared/project/asset_paths.h"

#include <span>

// Making and changing a project's tilesets, which are files beside its documents.

namespace gantry {

/// A reference for a new tileset of that name, which no file has yet.
std::string newTilesetReference(const AssetPaths& paths, std::string_view name);

/// Writes a picture beside the tilesets, under a name like that of `file`, and gives its reference.
/// It overwrites nothing, and makes no second copy.
Result<std::string> copyImageIn(const AssetPaths& paths, const Path& file, std::string_view bytes);
/// The same, but a file that is in the project is used where it lies.
Result<std::string> adoptImage(const AssetPaths& paths, const Path& file, std::string_view bytes);

/// Adds a tile that shows those at `frames` in turn, and gives its index. They stay as they are, so
/// nothing that has been painted starts to move.
Result<int> addAnimatedTile(Tileset& tileset, std::span<const int> frames, int milliseconds);

/// For a step that writes a tileset's file, and on undo puts back what was there. Undo and redo
/// leave a file alone that something else has changed since.
Result<SideEffect> writingTileset(const AssetPaths& paths, const std::string& reference,
                                  const Tileset& tileset);

/// The same for any file.
SideEffect writingFile(const Path& file, std::string bytes);

} // namespace gantry
