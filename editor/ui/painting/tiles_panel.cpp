#include "editor/ui/painting/tiles_panel.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/tile_palette.h"
#include "editor/ui/painting/tileset_commands.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace gantry {
namespace {

constexpr int controlsWidth = 164;

QToolButton* panelButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    QToolButton* button = actionButton(action);
    button->setObjectName("tiles " + action->objectName());
    button->setToolButtonStyle(style);
    return button;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    for (QWidget* widget : widgets) {
        widget ? row->addWidget(widget) : row->addStretch();
    }
    return row;
}

QWidget* makeTerrainPage(const Actions& actions) {
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(2);
    for (const auto& [id, name] : {std::pair{"cell-solid", "Solid"},
                                   {"cell-one-way", "One-way"},
                                   {"cell-slope-right", "Slope right"},
                                   {"cell-slope-left", "Slope left"},
                                   {"cell-ladder", "Ladder"},
                                   {"cell-hazard", "Hazard"}}) {
        actions[id]->setIconText(name);
        QToolButton* button = panelButton(actions[id], Qt::ToolButtonTextUnderIcon);
        button->setIconSize({32, 32});
        button->setFixedWidth(78);
        layout->addWidget(button);
    }
    QLabel* hint = plainLabel("Terrain dresses itself from the level's theme. "
                              "Pictures are painted on art layers.",
                              "hint");
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hint->setMargin(8);
    layout->addWidget(hint, 1);
    auto* offers = new QVBoxLayout;
    offers->addStretch();
    for (const char* id : {"add-background-layer", "add-art-layer"}) {
        offers->addWidget(panelButton(actions[id], Qt::ToolButtonTextBesideIcon));
    }
    offers->addStretch();
    layout->addLayout(offers);
    return page;
}

class TilesPanel final : public QStackedWidget {
public:
    TilesPanel(Editor& editor, const Actions& actions)
        : editor_(editor), palette_(new TilePalette(editor)) {
        setObjectName("tiles");
        setAccessibleName("Tiles");
        addWidget(makeTerrainPage(actions));
        addWidget(makeArtPage(actions));

        const CurrentLevel* current = &editor.current();
        connect(current, &CurrentLevel::replaced, this, &TilesPanel::followAssets);
        connect(current, &CurrentLevel::assetsSwapped, this, &TilesPanel::refresh);
        connect(current, &CurrentLevel::selectionChanged, this, &TilesPanel::refresh);
        connect(current, &CurrentLevel::historyChanged, this, &TilesPanel::refresh);
        connect(&editor, &Editor::settingsChanged, this, &TilesPanel::refresh);
        connect(tilesets_, &QComboBox::activated, this, [this](int row) {
            const std::string reference = tilesets_->itemData(row).toString().toStdString();
            changePaint(editor_, [&](PaintState& state) { state.tileset = reference; });
            Q_EMIT editor_.sceneFocusRequested();
        });
        refresh();
    }

private:
    QWidget* makeArtPage(const Actions& actions) {
        tilesets_->setObjectName("tilesets");
        tilesets_->setAccessibleName("Tileset");
        tilesets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto button = [&](const char* id) { return panelButton(actions[id]); };
        const auto zoomButton = [&](const char* name, const char* text, int steps) {
            QToolButton* zoom = iconButton(name, text);
            zoom->setObjectName(QString("tiles ") + name);
            connect(zoom, &QToolButton::clicked, this, [this, steps] { palette_->zoomBy(steps); });
            return zoom;
        };
        QHBoxLayout* choosing = rowOf({tilesets_, button("new-tileset")});
        choosing->setStretch(0, 1);

        auto* controls = new QWidget;
        controls->setFixedWidth(controlsWidth);
        auto* rows = new QVBoxLayout(controls);
        rows->setContentsMargins({});
        rows->setSpacing(2);
        rows->addLayout(choosing);
        rows->addLayout(rowOf({button("flip-cells-across"), button("flip-cells-up"),
                               button("turn-cells-left"), button("turn-cells-right"), nullptr,
                               button("random-tiles"), button("stack-tiles")}));
        rows->addLayout(rowOf({panelButton(actions["animate-tiles"], Qt::ToolButtonTextBesideIcon),
                               nullptr, zoomButton("zoom-out", "Smaller tiles (Ctrl+wheel)", -1),
                               zoomButton("zoom-in", "Larger tiles (Ctrl+wheel)", 1)}));
        rows->addStretch();
        actions["animate-tiles"]->setIconText("Animate…");

        auto* page = new QWidget;
        auto* layout = new QHBoxLayout(page);
        layout->setContentsMargins(8, 4, 0, 2);
        layout->setSpacing(8);
        layout->addWidget(controls);
        layout->addWidget(palette_, 1);
        return page;
    }

    /// A tileset may have gone with its project, or with an undo.
    void followAssets() {
        AssetStore& assets = *editor_.current().assets();
        const auto isGone = [&](const std::string& reference) {
            return !reference.empty() && !assets.tileset(reference);
        };
        tilesets_->clear();
        changePaint(editor_, [&](PaintState& state) {
            state.tileset = isGone(state.tileset) ? "" : state.tileset;
            state.tiles = std::ranges::any_of(state.tiles.tilesets, isGone) ? Stamp{} : state.tiles;
        });
    }

    void listTileset(const std::string& reference) {
        if (tilesets_->findData(toQt(reference)) >= 0) {
            return;
        }
        const Result<Tileset>& tileset = editor_.current().assets()->tileset(reference);
        const QString name = toQt(tileset && !tileset->name.empty() ? tileset->name : reference);
        tilesets_->addItem(reference.starts_with(builtinPrefix) ? name + " (built in)" : name,
                           toQt(reference));
        tilesets_->setItemData(tilesets_->count() - 1, asToolTip(toQt(reference)), Qt::ToolTipRole);
    }

    void refresh() {
        setCurrentIndex(paintsArt(editor_) ? 1 : 0);
        if (!paintsArt(editor_)) {
            return;
        }
        if (tilesets_->count() == 0) {
            for (const std::string& reference :
                 editor_.current().assets()->paths().list(AssetKind::Tileset)) {
                listTileset(reference);
            }
        }
        const std::string shown = shownTileset(editor_);
        listTileset(shown);
        tilesets_->setCurrentIndex(tilesets_->findData(toQt(shown)));
        palette_->showTileset(shown);
    }

    Editor& editor_;
    TilePalette* palette_;
    QComboBox* tilesets_ = comboBox();
};

} // namespace

QWidget* makeTilesPanel(Editor& editor, const Actions& actions) {
    return new TilesPanel(editor, actions);
}

} // namespace gantry
