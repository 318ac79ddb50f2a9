#include "editor/ui/painting/tileset_commands.h"

#include "editor/model/file_edits.h"
#include "editor/model/layer_edits.h"
#include "editor/model/tileset_edits.h"
#include "editor/ui/common/form.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/tileset_dialog.h"
#include "shared/asset/image_file.h"
#include "shared/format/tileset_file.h"

#include <QFileDialog>
#include <QSpinBox>

#include <array>

namespace gantry {
namespace {

/// Undo takes a new file away again, unless a saved level has come to use it.
Result<void> writeInStep(Transaction& edit, CurrentLevel& current, const std::string& reference,
                         const Tileset& tileset) {
    const auto reread = [&current](auto) { current.rereadAssets(); };
    const AssetPaths paths = current.documents().paths();
    if (!paths.find(reference, AssetKind::Tileset)) {
        return addFiles(edit, current.documents(), {{reference, writeTileset(tileset)}}, reread);
    }
    return writingTileset(paths, reference, tileset).map([&](const SideEffect& effect) {
        edit.setEffect({.before = effect.before, .after = reread});
    });
}

/// Writes the file as one step, with an art layer to use it on, and takes up the tile `index`.
Result<void> saveAndPaint(Editor& editor, const char* label, const std::string& reference,
                          const Tileset& tileset, int index) {
    Transaction edit(editor.level(), label);
    if (auto written = writeInStep(edit, editor.current(), reference, tileset); !written) {
        return written;
    }
    const std::vector<Layer>& layers = edit.document().layers;
    const auto art = std::ranges::find_if(layers, &Layer::isArt);
    const LayerId layer = art == layers.end() ? addArtLayer(edit) : art->id;
    if (edit.commit()) {
        if (!paintsArt(editor)) {
            editor.level().activateLayer(layer);
        }
        holdStamp(editor, tileStamp(reference, std::array{index}, 1));
        Q_EMIT editor.panelRequested("Tiles");
    }
    return {};
}

/// A picture in a format that a project cannot name becomes a PNG.
Result<std::string> adoptPicture(const AssetPaths& paths, const Path& file, std::string_view bytes,
                                 const QImage& image) {
    if (isAssetOfKind(file, AssetKind::Image)) {
        return adoptImage(paths, file, bytes);
    }
    return copyImageIn(paths, file.filename().replace_extension(".png"), encodePng(image));
}

Result<void> makeTilesetFrom(Editor& editor, QWidget* window, const Path& file) {
    const auto bytes = readFile(file);
    const auto image = bytes.and_then(
        [&](const std::string& content) { return decodeImage(content, file.filename().string()); });
    if (!image) {
        return fail(image.error());
    }
    std::optional<Tileset> tileset = askHowToCut(window, file, *image);
    if (!tileset) {
        return {};
    }
    const AssetPaths paths = editor.current().assets()->paths();
    return adoptPicture(paths, file, *bytes, *image).and_then([&](const std::string& picture) {
        tileset->sheet.image = picture;
        return saveAndPaint(editor, "New tileset", newTilesetReference(paths, tileset->name),
                            *tileset, 0);
    });
}

std::optional<int> askFrameTime(QWidget* window, std::size_t frames, bool isBuiltIn) {
    Form form(
        window, "Animated tile",
        QString("A new tile will show the %1 chosen tiles in turn.").arg(frames) +
            (isBuiltIn ? " This tileset is built in, so the project gets a copy of it." : ""));
    QSpinBox* time = form.add("Frame time", new QSpinBox, "How long each tile is shown.");
    time->setButtonSymbols(QSpinBox::NoButtons);
    time->setRange(10, 60'000);
    time->setSingleStep(10);
    time->setSuffix(" ms");
    time->setValue(TileFrame{}.milliseconds);
    time->setFocus();
    const bool isMade = form.ask("Make tile", [] { return Result<void>(); });
    return isMade ? std::optional(time->value()) : std::nullopt;
}

} // namespace

std::string shownTileset(const Editor& editor) {
    if (const std::string& chosen = paintState(editor).tileset; !chosen.empty()) {
        return chosen;
    }
    const Layer* layer = editor.level().activeLayer();
    return layer && !layer->art.tilesets.empty() ? layer->art.tilesets.front() : "builtin:station";
}

void makeTileset(Editor& editor, QWidget* window) {
    const QString chosen = QFileDialog::getOpenFileName(
        window, "Choose a picture of tiles",
        pathToQt(editor.current().assets()->paths().projectRoot()),
        "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)");
    if (chosen.isEmpty()) {
        return;
    }
    if (const auto made = makeTilesetFrom(editor, window, chosen.toStdString()); !made) {
        showProblems(window, "The tileset was not made.", {made.error()});
    }
}

std::vector<int> chosenFrames(const Editor& editor) {
    return indicesIn(paintState(editor).tiles, shownTileset(editor));
}

void animateChosenTiles(Editor& editor, QWidget* window) {
    const std::string source = shownTileset(editor);
    const std::vector<int> frames = chosenFrames(editor);
    const bool isBuiltIn = source.starts_with(builtinPrefix);
    const std::optional<int> milliseconds = askFrameTime(window, frames.size(), isBuiltIn);
    const auto file = editor.current().assets()->paths().find(source, AssetKind::Tileset);
    if (!milliseconds || (!isBuiltIn && file && !confirmDroppingComments(window, *file))) {
        return;
    }
    // Read afresh, so that what has been written to the file by hand is kept.
    AssetStore assets(editor.current().assets()->paths());
    Result<Tileset> tileset = assets.tileset(source);
    const auto made = tileset.and_then([&](Tileset& changed) {
        const std::string reference =
            isBuiltIn ? newTilesetReference(assets.paths(), changed.name) : source;
        return addAnimatedTile(changed, frames, *milliseconds).and_then([&](int index) {
            return saveAndPaint(editor, "Animate tiles", reference, changed, index);
        });
    });
    if (!made) {
        showProblems(window, "The animated tile was not made.", {made.error()});
    }
}

} // namespace gantry
