#include "editor/model/tileset_edits.h"

#include "shared/core/disk.h"
#include "shared/core/text.h"
#include "shared/format/tileset_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace gantry {
namespace {

/// Nothing stands for no file.
using FileContent = std::optional<std::string>;

FileContent contentOf(const Path& file) {
    auto bytes = readFile(file);
    return bytes ? FileContent(std::move(*bytes)) : std::nullopt;
}

Result<void> putContent(const Path& file, const FileContent& content) {
    if (content) {
        return makeFolders(file.parent_path()).and_then([&] {
            return writeFileAtomically(file, *content);
        });
    }
    return removeFile(file);
}

/// The first of `tilesets/name`, `tilesets/name-2` and so on that is free or holds `same`.
std::string freeReference(const AssetPaths& paths, std::string_view name, std::string_view ending,
                          const FileContent& same) {
    std::string stem = lowerCase(name.empty() ? "tiles" : name);
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; }, '-');
    for (int number = 1;; ++number) {
        std::string reference = fmt::format("tilesets/{}{}{}", stem,
                                            number == 1 ? "" : fmt::format("-{}", number), ending);
        const Path file = paths.projectRoot() / reference;
        std::error_code error;
        if (!std::filesystem::exists(file, error) || (same && contentOf(file) == same)) {
            return reference;
        }
    }
}

} // namespace

std::string newTilesetReference(const AssetPaths& paths, std::string_view name) {
    return freeReference(paths, name, ".tileset.json", std::nullopt);
}

Result<std::string> adoptImage(const AssetPaths& paths, const Path& file, std::string_view bytes) {
    if (isInside(file, paths.projectRoot())) {
        std::error_code error;
        return std::filesystem::relative(file, paths.projectRoot(), error).string();
    }
    return copyImageIn(paths, file, bytes);
}

Result<std::string> copyImageIn(const AssetPaths& paths, const Path& file, std::string_view bytes) {
    const FileContent content(bytes);
    const std::string reference =
        freeReference(paths, file.stem().string(), lowerCase(file.extension().string()), content);
    return paths.pathOf(reference, AssetKind::Image)
        .and_then([&](const Path& copy) { return putContent(copy, content); })
        .map([&] { return std::string(reference); });
}

Result<int> addAnimatedTile(Tileset& tileset, std::span<const int> frames, int milliseconds) {
    const auto exists = [&](int frame) { return tileset.picture(frame).has_value(); };
    if (frames.size() < 2 || !std::ranges::all_of(frames, exists)) {
        return fail({.message = "An animation needs two or more tiles of one tileset.",
                     .remedy = "Choose its frames in the Tiles panel."});
    }
    const int index = std::max(tileset.sheet.count,
                               tileset.details.empty() ? 0 : tileset.details.rbegin()->first + 1);
    if (index > Tile::maxIndex) {
        return fail({.message = "The tileset has no room for another tile."});
    }
    const auto first = tileset.details.find(frames[0]);
    TileDetail tile{.source = tileset.picture(frames[0])->source};
    if (first != tileset.details.end()) {
        tile.image = first->second.image;
        tile.offset = first->second.offset;
    }
    for (const int frame : frames) {
        tile.frames.push_back({frame, milliseconds});
    }
    tileset.details[index] = std::move(tile);
    return index;
}

Result<SideEffect> writingTileset(const AssetPaths& paths, const std::string& reference,
                                  const Tileset& tileset) {
    return paths.pathOf(reference, AssetKind::Tileset).map([&](const Path& file) {
        return writingFile(file, writeTileset(tileset));
    });
}

SideEffect writingFile(const Path& file, std::string bytes) {
    const Change<FileContent> change{contentOf(file), std::move(bytes)};
    return {.before = [file, change](Towards side) -> Result<void> {
        const bool forwards = side == Towards::After;
        if (contentOf(file) != (forwards ? change.before : change.after)) {
            return {};
        }
        return putContent(file, forwards ? change.after : change.before);
    }};
}

} // namespace gantry
