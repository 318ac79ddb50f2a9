#include "shared/play/side_file.h"

#include "shared/format/document_file.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "shared/play/art_check.h"
#include "shared/project/model_settings.h"
#include "shared/replay/replay_file.h"

#include <algorithm>

namespace gantry {
namespace {

using Uses = std::vector<AssetUse>;

Uses usesOf(const Tileset& tileset) {
    Uses uses;
    for (const std::string& image : tileset.images()) {
        uses.push_back({.reference = image,
                        .kind = AssetKind::Image,
                        .field = image == tileset.sheet.image ? "image" : "tiles"});
    }
    return uses;
}

Uses usesOf(const SpriteSheet& sheet) {
    return {{.reference = sheet.image, .kind = AssetKind::Image, .field = "image"}};
}

Uses usesOf(const TileTheme& theme) {
    return {{.reference = theme.tileset, .kind = AssetKind::Tileset, .field = "tileset"}};
}

Uses usesOf(const Replay& replay) {
    return replay.level.empty()
               ? Uses()
               : Uses{{.reference = replay.level, .kind = AssetKind::Level, .field = "level"}};
}

template <auto Read, auto Write>
Result<SideFile> readAs(const SourceText& source) {
    Problems warnings;
    return Read(source, warnings).map([&](const auto& content) {
        SideFile file{Write(content), warnings};
        if constexpr (requires { usesOf(content); }) {
            file.assets = usesOf(content);
        }
        return file;
    });
}

using SideReader = Result<SideFile> (*)(const SourceText&);

SideReader sideReaderOf(const Path& file) {
    if (file.filename() == projectFileName) {
        return readAs<readProjectFile, writeProjectFile>;
    }
    if (isAssetOfKind(file, AssetKind::Tileset)) {
        return readAs<readTileset, writeTileset>;
    }
    if (isAssetOfKind(file, AssetKind::Sheet)) {
        return readAs<readSheet, writeSheet>;
    }
    if (isAssetOfKind(file, AssetKind::Theme)) {
        return readAs<readTheme, writeTheme>;
    }
    if (isAssetOfKind(file, AssetKind::Replay)) {
        return readAs<readReplayFile, writeReplay>;
    }
    const Path model = file.stem().stem();
    const bool isOfModel =
        isAssetOfKind(model, AssetKind::Model) && modelSettingsPath(model) == file.filename();
    return isOfModel ? readAs<readModelSettings, writeModelSettings> : nullptr;
}

/// Nothing where either file is unreadable, which is reported by itself.
std::optional<Problem> strayTileIn(const SourceText& themeText, const Path& tilesetFile) {
    Problems ignored;
    const auto theme = readTheme(themeText, ignored);
    const auto tileset = SourceText::read(tilesetFile).and_then([&](const SourceText& source) {
        return readTileset(source, ignored);
    });
    return theme && tileset
               ? strayThemeTile(*theme, *tileset, Path(themeText.name()).filename().string())
               : std::nullopt;
}

void takeInTileset(const SourceText& theme, const Path& file, const AssetPaths& paths,
                   SideFile& into) {
    // Its name must not send it to another reader, least of all back to a theme's.
    const auto tileset = SourceText::read(file).and_then(readAs<readTileset, writeTileset>);
    if (!tileset) {
        into.problems.push_back(tileset.error());
        return;
    }
    std::ranges::copy(tileset->problems, std::back_inserter(into.problems));
    for (AssetUse use : tileset->assets) {
        use.field = "tileset";
        if (const auto found = paths.find(use.reference, use.kind); !found) {
            into.problems.push_back(use.blame(found.error()));
        }
        into.assets.push_back(std::move(use));
    }
    if (auto stray = strayTileIn(theme, file)) {
        stray->field = "tiles";
        into.problems.push_back(std::move(*stray));
    }
}

} // namespace

bool isSideFile(const Path& file) {
    return sideReaderOf(file) != nullptr;
}

Result<SideFile> readSideFile(const SourceText& source) {
    if (const SideReader read = sideReaderOf(source.name())) {
        return read(source);
    }
    return fail({.message = "This file's name does not tell its kind.", .file = source.name()});
}

Result<SideFile> checkSideFile(const Path& file, const AssetPaths& paths) {
    const auto source = SourceText::read(file);
    return source.and_then(readSideFile).map([&](SideFile side) {
        for (const AssetUse& use : Uses(side.assets)) {
            if (const auto found = paths.find(use.reference, use.kind); !found) {
                side.problems.push_back(use.blame(found.error()));
            } else if (use.kind == AssetKind::Tileset) {
                takeInTileset(*source, *found, paths, side);
            }
        }
        locateProblems(*source, side.problems);
        return side;
    });
}

} // namespace gantry
