#include "editor/ui/sprites/theme_dialog.h"

#include "editor/ui/common/form_rows.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/painting/tileset_commands.h"
#include "editor/ui/sprites/theme_views.h"
#include "shared/asset/tile_image.h"
#include "shared/core/text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>
#include <QSpinBox>

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

constexpr const char* markingHint =
    "Mark the middle of a tile, and each side and corner where it runs on into the next. The right "
    "button clears. Tiles marked alike are used at random. Keys: arrows, 1 to 9, Ctrl+Z.";
constexpr const char* layoutHint =
    "Click the top left tile of the layout, or press Space. The right button puts it down.";

std::string summaryOf(const TileTheme& theme) {
    constexpr std::size_t allShapes = 47;
    if (theme.tiles.empty()) {
        return "No tile is marked yet. Choose a layout, or mark them by hand.";
    }
    std::set<Joins> shapes;
    for (const ThemeTile& tile : theme.tiles) {
        if (tile.cell == Cell::Solid) {
            shapes.insert(withoutLooseCorners(tile.joins));
        }
    }
    std::vector<std::string_view> undrawn;
    for (std::size_t kind = 1; kind < cellNames.size(); ++kind) {
        if (!theme.draws(static_cast<Cell>(kind))) {
            undrawn.push_back(cellNames[kind]);
        }
    }
    const bool isPartial = !shapes.empty() && shapes.size() < allShapes;
    return fmt::format("{} of the {} solid shapes.{}{}", shapes.size(), allShapes,
                       isPartial ? " The nearest tile stands in for the others." : "",
                       undrawn.empty() ? ""
                                       : fmt::format("\nNo tile, so not shown in the game: {}.",
                                                     fmt::join(undrawn, ", ")));
}

class ThemeDialog final : public QDialog {
public:
    ThemeDialog(Editor& editor, QWidget* window, const TileTheme& theme)
        : QDialog(window), editor_(editor), original_(theme), theme_(theme) {
        setWindowTitle("Terrain theme");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        save_ = buttons->addButton("Save theme", QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &ThemeDialog::reject);
        auto* layout = new QGridLayout(this);
        layout->setSpacing(12);
        layout->addLayout(makeBrushes(), 0, 0);
        layout->addWidget(canvas_->makeFrame(), 1, 0);
        layout->addWidget(hint_, 2, 0);
        layout->addLayout(makeSide(), 0, 1, 2, 1);
        layout->addWidget(buttons, 2, 1, Qt::AlignBottom);
        layout->setColumnStretch(0, 1);
        layout->setRowStretch(1, 1);
        hint_->setWordWrap(true);
        resize(1000, 600);

        canvas_->onStroke = [this] { remember(); };
        canvas_->onChanged = [this] { refresh(); };
        connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, this,
                &ThemeDialog::undo);
        listTilesets();
        showTileset();
        canvas_->setFocus();
    }

    TileTheme theme() const {
        TileTheme named = theme_;
        const QString typed = name_->text().trimmed();
        named.name = (typed.isEmpty() ? name_->placeholderText() : typed).toStdString();
        return named;
    }

    void reject() override {
        if (theme_.tiles == original_.tiles ||
            confirm(this, "Discard the marks?", "They have not been saved.", "Discard")) {
            QDialog::reject();
        }
    }

private:
    QLayout* makeBrushes() {
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel("Mark as", "title"));
        for (std::size_t kind = 1; kind < cellNames.size(); ++kind) {
            const auto cell = static_cast<Cell>(kind);
            auto* button =
                new QRadioButton(cell == Cell::OneWay ? "One-way" : toQt(toWords(cellNames[kind])));
            button->setObjectName(button->text());
            button->setChecked(cell == Cell::Solid);
            connect(button, &QRadioButton::clicked, this, [this, cell] {
                canvas_->setBrush(cell);
                canvas_->holdLayout(nullptr);
            });
            row->addWidget(button);
        }
        row->addStretch();
        return row;
    }

    QLayout* makeSide() {
        auto* form = new QFormLayout;
        name_->setText(toQt(theme_.name));
        addNamedRow(*form, "Name", name_, "Of the theme, and of a new one's file.");
        for (QComboBox* box : {tilesets_, layouts_}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        }
        addNamedRow(*form, "Tileset", tilesets_, "Whose tiles the terrain is made of.");
        layouts_->setPlaceholderText("Choose one to mark many tiles…");
        for (const ThemeLayout& layout : themeLayouts()) {
            layouts_->addItem(toQt(layout.name));
        }
        addNamedRow(*form, "Layout", layouts_, "A usual arrangement of the solid tiles.");
        weight_ = addNumberRow(*form, "Weight", 1, ThemeTile::maxWeight, {},
                               "How often the outlined tile is used, among those marked alike. "
                               "Ctrl+click chooses a marked tile.");
        connect(tilesets_, &QComboBox::activated, this, &ThemeDialog::chooseTileset);
        connect(layouts_, &QComboBox::activated, this, [this](int row) {
            canvas_->holdLayout(&themeLayouts()[static_cast<std::size_t>(row)]);
            canvas_->setFocus();
        });
        connect(weight_, &QSpinBox::valueChanged, this, &ThemeDialog::setWeight);
        summary_->setObjectName("summary");
        summary_->setWordWrap(true);
        summary_->setAlignment(Qt::AlignTop);
        summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* side = new QVBoxLayout;
        side->addLayout(form);
        side->addWidget(preview_);
        side->addWidget(summary_, 1);
        return side;
    }

    void listTilesets() {
        AssetStore& assets = *editor_.current().assets();
        std::vector<std::string> references = assets.paths().list(AssetKind::Tileset);
        if (std::ranges::count(references, theme_.tileset) == 0) {
            references.push_back(theme_.tileset);
        }
        tilesets_->clear();
        for (const std::string& reference : references) {
            tilesets_->addItem(toQt(reference), toQt(reference));
        }
        tilesets_->addItem(icon("add"), "From a picture…");
    }

    void chooseTileset() {
        std::string reference = tilesets_->currentData().toString().toStdString();
        if (reference.empty()) {
            const std::string before = shownTileset(editor_);
            makeTileset(editor_, this);
            reference = shownTileset(editor_) == before ? theme_.tileset : shownTileset(editor_);
            listTilesets();
        }
        remember();
        theme_.tileset = reference;
        showTileset();
    }

    void showTileset() {
        const std::shared_ptr<AssetStore> assets = editor_.current().assets();
        const Result<Tileset>& loaded = assets->tileset(theme_.tileset);
        const Tileset tileset = loaded.value_or(Tileset{});
        fault_ = loaded ? "" : explain(loaded.error());
        pictures_ = [assets, tileset](int id) {
            const QImage picture = tileImage(*assets, tileset, id);
            return picture.isNull() ? missingTileImage() : picture;
        };
        tilesets_->setCurrentIndex(tilesets_->findData(toQt(theme_.tileset)));
        name_->setPlaceholderText(toQt(tileset.name));
        canvas_->showTileset(tileset, pictures_);
        refresh();
    }

    void setWeight(int weight) {
        if (const ThemeTile* marks = marksOf(theme_, canvas_->currentTile())) {
            ThemeTile weighted = *marks;
            weighted.weight = weight;
            remember();
            markTile(theme_, weighted);
            preview_->update();
        }
    }

    void remember() {
        if (earlier_.empty() || earlier_.back() != theme_) {
            earlier_.push_back(theme_);
        }
    }

    void undo() {
        const TileTheme now = theme_;
        while (!earlier_.empty() && theme_ == now) {
            theme_ = std::move(earlier_.back());
            earlier_.pop_back();
        }
        theme_.tileset == now.tileset ? refresh() : showTileset();
        canvas_->update();
    }

    void refresh() {
        const ThemeTile* marks = marksOf(theme_, canvas_->currentTile());
        const QSignalBlocker filling(weight_);
        weight_->setEnabled(marks != nullptr);
        weight_->setValue(marks ? marks->weight : 1);
        if (!canvas_->heldLayout()) {
            layouts_->setCurrentIndex(-1);
        }
        hint_->setText(canvas_->heldLayout() ? layoutHint : markingHint);
        summary_->setText(toQt(fault_.empty() ? summaryOf(theme_) : fault_));
        save_->setEnabled(!theme_.tiles.empty());
        preview_->update();
    }

    Editor& editor_;
    TileTheme original_;
    TileTheme theme_;
    std::vector<TileTheme> earlier_;
    TilePictures pictures_;
    std::string fault_; ///< Why the tileset cannot be read.
    ThemeCanvas* canvas_ = new ThemeCanvas(theme_);
    ThemePreview* preview_ = new ThemePreview(theme_, pictures_);
    QLineEdit* name_ = new QLineEdit;
    QComboBox* tilesets_ = comboBox();
    QComboBox* layouts_ = comboBox();
    QSpinBox* weight_ = nullptr;
    QLabel* hint_ = plainLabel({}, "hint");
    QLabel* summary_ = plainLabel({}, "hint");
    QPushButton* save_ = nullptr;
};

} // namespace

std::optional<TileTheme> askForMarks(Editor& editor, QWidget* window, const TileTheme& theme) {
    ThemeDialog dialog(editor, window, theme);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.theme()) : std::nullopt;
}

} // namespace gantry
