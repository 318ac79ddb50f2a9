#pragma once

#include "shared/project/project.h"

// What a project's folder holds.

namespace gantry {

/// A file as others name it. A built-in reference means nothing without its kind.
struct Asset {
    std::string reference;
    AssetKind kind = AssetKind::Level;

    bool operator==(const Asset&) const = default;
};

/// Each once, grouped by kind. Those of a project nested in its folder are left out.
std::vector<Asset> filesOf(const Project& project);

/// Those of them that can name other files, and `gantry.json`.
std::vector<std::string> filesWithReferences(const Project& project);

/// Whether it is a level, a prefab or a shared component, which are edited as Documents.
bool isDocument(AssetKind kind);
/// Whether it is a tileset, a sprite sheet or a theme, which name other files but are no Documents.
bool describesArt(AssetKind kind);

/// The one spelling of `./art\crate.png` and `art/crate.png`.
std::string plainReference(std::string reference);

/// `.level.json` or `.png`.
std::string endingOf(const std::string& reference);

/// `loading-bay` for "Loading bay!". Never empty.
std::string fileStemFor(std::string_view name);

/// A document's name, from the first lines of its file alone. Otherwise the file's own name.
std::string titleOnDisk(const Path& file);

/// The references of the buffers, materials and images that a model keeps in files of their own.
/// A `.gltf` file is asked itself. Of any other, its import settings know.
std::vector<std::string> partsOfModel(const Path& root, const std::string& reference);

/// Removes the folders of `file` that are empty, as far as `root`.
void removeEmptyFolders(const Path& file, const Path& root);

} // namespace gantry
