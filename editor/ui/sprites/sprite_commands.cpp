#include "editor/ui/sprites/sprite_commands.h"

#include "editor/import/import.h"
#include "editor/model/level_edits.h"
#include "editor/model/tileset_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/painting/tileset_commands.h"
#include "editor/ui/sprites/sheet_dialogs.h"
#include "editor/ui/sprites/theme_dialog.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QPushButton>

namespace gantry {
namespace {

std::string themeOf(Editor& editor) {
    return environmentOf(editor.level().document()).theme;
}

/// That of the first selected entity that has one.
std::string selectedSheet(Editor& editor) {
    for (const EntityId& id : editor.level().selection()) {
        const Record* sprite = editor.level().resolved().find(id)->components.findRecord("Sprite");
        if (sprite && namesSheet(sprite->text("asset"))) {
            return std::string(sprite->text("asset"));
        }
    }
    return {};
}

/// With `becomesTheme`, the level takes it up in the same step.
Result<void> save(Editor& editor, QWidget* window, const char* label, const Asset& file,
                  const std::string& text, bool becomesTheme = false) {
    const AssetPaths paths = editor.current().assets()->paths();
    return paths.pathOf(file.reference, file.kind).map([&](const Path& path) {
        if (!confirmDroppingComments(window, path)) {
            return;
        }
        SideEffect effect = writingFile(path, text);
        effect.after = [&editor](Towards) { editor.current().rereadAssets(); };
        editor.edit(label, [&](Transaction& edit) {
            edit.setEffect(std::move(effect));
            if (becomesTheme) {
                setLevelSetting(edit, *findField(environmentFields(), "theme"), file.reference);
            }
        });
    });
}

Result<void> editSheet(Editor& editor, QWidget* window, const Asset& file, AssetStore& assets) {
    return assets.sheet(file.reference).and_then([&](const SpriteSheet& sheet) {
        return assets.image(sheet.image).and_then([&](const QImage& image) {
            const auto edited = askForClips(window, sheet, image);
            return edited && *edited != sheet
                       ? save(editor, window, "Edit sprite sheet", file, writeSheet(*edited))
                       : Result<void>();
        });
    });
}

Result<void> editTheme(Editor& editor, QWidget* window, const Asset& file, AssetStore& assets) {
    return assets.theme(file.reference).and_then([&](const TileTheme& theme) {
        const auto edited = askForMarks(editor, window, theme);
        return edited && *edited != theme
                   ? save(editor, window, "Edit theme", file, writeTheme(*edited))
                   : Result<void>();
    });
}

void editLevelTheme(Editor& editor, QWidget* window) {
    editArtFile(editor, window, {themeOf(editor), AssetKind::Theme});
}

void makeTheme(Editor& editor, QWidget* window) {
    const AssetPaths paths = editor.current().assets()->paths();
    const std::string shown = shownTileset(editor);
    const std::vector<std::string> tilesets = paths.list(AssetKind::Tileset);
    const bool suggestsOwn = shown.starts_with(builtinPrefix) && !tilesets.empty();
    const auto theme =
        askForMarks(editor, window, {.tileset = suggestsOwn ? tilesets.back() : shown});
    if (!theme) {
        return;
    }
    const std::string wanted = "themes/" + fileStemFor(theme->name) + ".theme.json";
    std::string reference = wanted;
    for (int number = 2; paths.find(reference, AssetKind::Theme); ++number) {
        reference = numbered(wanted, number);
    }
    if (const auto saved = save(editor, window, "New theme", {reference, AssetKind::Theme},
                                writeTheme(*theme), true);
        !saved) {
        showProblems(window, "The theme was not saved.", {saved.error()});
    }
}

QString withoutPlaceForTheme(Editor& editor) {
    if (editor.current().isPrefab()) {
        return "Show a level first.";
    }
    return editor.current().project() ? "" : "Save the level first.";
}

QString withoutThemeFile(Editor& editor) {
    return namesThemeFile(themeOf(editor)) ? "" : "This level's theme is built in. Make a new one.";
}

} // namespace

void addSpriteRows(Table& table) {
    table.menu = "Level";
    table
        .add("new-theme", "New terrain theme…",
             "Marks the edges and corners of a tileset, so that terrain is drawn with it.",
             makeTheme)
        .icon("file-tileset")
        .unless(withoutPlaceForTheme)
        .startsGroup();
    table
        .add("edit-theme", "Edit terrain theme…", "Changes the marks of this level's theme.",
             editLevelTheme)
        .unless(withoutThemeFile);
    table
        .add("edit-sheet", "Edit sprite sheet…",
             "Changes the clips of the selected entity's sheet, and which state plays each.",
             [](Editor& editor, QWidget* window) {
                 editArtFile(editor, window, {selectedSheet(editor), AssetKind::Sheet});
             })
        .unless([](Editor& editor) {
            return QString(
                selectedSheet(editor).empty() ? "Select an entity whose Sprite is a sheet." : "");
        });
}

bool askSpriteSettings(QWidget* window, ImportRequest& request) {
    const auto source = readSpriteSource(request.source);
    // The import itself says what is wrong.
    if (!source || source->image.isNull()) {
        return true;
    }
    const auto options = askHowToImport(window, *source, request.project.paths());
    request.options = options.value_or(Record());
    return options.has_value();
}

void editArtFile(Editor& editor, QWidget* window, const Asset& file) {
    editor.settle();
    // Read afresh, so that what has been written to the file by hand is kept.
    AssetStore assets(editor.current().assets()->paths());
    const auto edit = file.kind == AssetKind::Sheet ? editSheet : editTheme;
    if (const auto edited = edit(editor, window, file, assets); !edited) {
        showProblems(window, "It could not be edited.", {edited.error()});
    }
}

QWidget* makeThemeButtons(Editor& editor) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    const auto add = [&](const char* text, auto run, auto obstacleOf) {
        auto* button = new QPushButton(text);
        button->setObjectName(text);
        button->setProperty("role", "small");
        layout->addWidget(button);
        // Queued on the editor, since saving rebuilds the card that the button is in.
        QObject::connect(
            button, &QPushButton::clicked, &editor,
            [&editor, run] { run(editor, QApplication::activeWindow()); }, Qt::QueuedConnection);
        const auto refresh = [&editor, button, obstacleOf] {
            enableUnless(*button, obstacleOf(editor), {});
        };
        QObject::connect(&editor.current(), &CurrentLevel::historyChanged, button, refresh);
        refresh();
    };
    add("New theme…", makeTheme, withoutPlaceForTheme);
    add("Edit theme…", editLevelTheme, withoutThemeFile);
    return row;
}

} // namespace gantry
