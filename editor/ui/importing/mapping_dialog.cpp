#include "editor/ui/importing/mapping_dialog.h"

#include "editor/tools/specimen.h"
#include "editor/ui/common/cell_marks.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/importing/map_preview.h"
#include "shared/core/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QWheelEvent>

#include <array>
#include <set>

namespace gantry {
namespace {

/// The wheel scrolls the list that it is in, instead of changing whichever row passes by.
class Choice final : public QComboBox {
public:
    Choice(const QString& name, QAbstractItemModel& options) {
        setObjectName(name);
        setAccessibleName(name);
        setModel(&options);
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(18);
        setFixedWidth(185);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void addOption(QStandardItemModel& options, const QIcon& mark, const QString& text,
               const QVariant& value) {
    auto* item = new QStandardItem(mark, text);
    item->setData(value, Qt::UserRole);
    options.appendRow(item);
}

QIcon swatch(Cell cell) {
    QPixmap square(12, 12);
    square.fill(cell == Cell::Empty ? QColor(Qt::transparent) : QColor(markColour(cell)));
    return square;
}

class MappingDialog final : public QDialog {
public:
    MappingDialog(Editor& editor, QWidget* window, const SourceMap& map, MapChoices proposed,
                  std::size_t earlierLevels)
        : QDialog(window), map_(map), choices_(std::move(proposed)), preview_(new MapPreview(map)) {
        const QString name = "“" + pathToQt(map.file.filename()) + "”";
        setWindowTitle("Import a map");
        listCells();
        listPrefabs(editor);
        QLabel* explanation = plainLabel(
            earlierLevels > 0
                ? "This brings " + toQt(counted(earlierLevels, "level")) +
                      " up to date. What you added in Gantry is kept."
                : "Every tile comes in as art. Say what can be stood on and what the objects are; "
                  "your choices are saved for the next import.",
            "hint");
        explanation->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* accept = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        advice_->setObjectName("mapping advice");
        advice_->setWordWrap(true);

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(18, 18, 18, 18);
        layout->setSpacing(10);
        layout->addWidget(
            plainLabel("Import " + name + (earlierLevels > 0 ? " again" : ""), "title"), 0, 0, 1,
            2);
        layout->addWidget(explanation, 1, 0, 1, 2);
        layout->addLayout(makePreviewBar(), 2, 0);
        layout->addWidget(preview_, 3, 0);
        layout->addWidget(makeRows(earlierLevels < map.levels.size()), 2, 1, 2, 1);
        layout->addWidget(advice_, 4, 0);
        layout->addWidget(buttons, 4, 1);
        layout->setColumnStretch(0, 1);
        layout->setRowStretch(3, 1);
        resize(QSize(1200, 740).boundedTo(screen()->availableSize() - QSize(40, 60)));
        accept->setFocus();
        showChoices();
    }

    const MapChoices& choices() const { return choices_; }

private:
    void listCells() {
        for (const auto& [cell, name] : {std::pair{Cell::Empty, "No terrain"},
                                         {Cell::Solid, "Solid"},
                                         {Cell::OneWay, "One-way platform"},
                                         {Cell::SlopeRight, "Slope up to the right"},
                                         {Cell::SlopeLeft, "Slope up to the left"},
                                         {Cell::Ladder, "Ladder"},
                                         {Cell::Hazard, "Hazard"}}) {
            addOption(cells_, swatch(cell), name, static_cast<int>(cell));
        }
    }

    void listPrefabs(Editor& editor) {
        for (const std::string& reference :
             editor.current().documents().paths().list(AssetKind::Prefab)) {
            const Specimen specimen(reference, editor.level().prefabs());
            addOption(prefabs_, entityIcon(specimen.root()), toQt(specimen.name()),
                      toQt(reference));
            prefabs_.item(prefabs_.rowCount() - 1)->setToolTip(asToolTip(toQt(reference)));
            if (specimen.root().components.contains("PlayerController")) {
                players_.insert(reference);
            }
            if (specimen.root().components.contains("Goal")) {
                goals_.insert(reference);
            }
        }
        prefabs_.sort(0);
        auto* plain = new QStandardItem(icon("entity", colours::dimText), "Plain entity");
        plain->setData(QString(""), Qt::UserRole);
        plain->setToolTip("It keeps its picture and its properties, and does nothing.");
        prefabs_.insertRow(0, plain);
    }

    QLayout* makePreviewBar() {
        QComboBox* levels = comboBox();
        levels->setObjectName("previewed level");
        levels->setAccessibleName("The level to preview");
        for (const MapLevel& level : map_.levels) {
            levels->addItem(toQt(level.name));
        }
        connect(levels, &QComboBox::currentIndexChanged, preview_, &MapPreview::showLevel);
        auto* marks = new QCheckBox("Show terrain and objects");
        marks->setChecked(true);
        connect(marks, &QCheckBox::toggled, preview_, &MapPreview::showMarks);
        auto* bar = new QHBoxLayout;
        bar->addWidget(levels);
        bar->addWidget(plainLabel(toQt(counted(map_.levels.size(), "level")), "hint"), 1);
        bar->addWidget(marks);
        return bar;
    }

    QWidget* makeRows(bool hasNewLevels) {
        auto* page = new QWidget;
        rows_ = new QGridLayout(page);
        rows_->setContentsMargins(8, 0, 8, 0);
        rows_->setVerticalSpacing(5);
        rows_->setColumnStretch(0, 1);
        addScaleRow();
        if (hasNewLevels) {
            addPlaceRow();
        }
        // What is already terrain comes first. Most objects never are, so theirs come last.
        std::array<std::vector<TerrainRule*>, 3> groups;
        for (TerrainRule& rule : choices_.mapping.terrain) {
            const bool isObjects = rule.source == TerrainSource::Shapes;
            groups[rule.cell != Cell::Empty ? 0 : isObjects ? 2 : 1].push_back(&rule);
        }
        addHeading("Terrain", groups[0].empty() && groups[1].empty(),
                   "The map has no tiles to make terrain of.");
        addTerrainRows(groups[0]);
        addTerrainRows(groups[1]);
        addHeading("Objects", choices_.mapping.objects.empty(), "The map has no objects.");
        std::vector<ObjectRule*> kinds;
        for (ObjectRule& rule : choices_.mapping.objects) {
            kinds.push_back(&rule);
        }
        addCommonest(kinds, &MappingDialog::addObjectRow);
        if (!groups[2].empty()) {
            addHeading("Terrain from the shapes of other objects", false, {});
            addTerrainRows(groups[2]);
        }
        rows_->setRowStretch(rows_->rowCount(), 1);
        auto* area = new QScrollArea;
        area->setWidget(page);
        area->setWidgetResizable(true);
        area->setFixedWidth(470);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return area;
    }

    /// A map that names each of its objects would otherwise get thousands of rows.
    template <class Rule>
    void addCommonest(std::vector<Rule*> rules, void (MappingDialog::*add)(Rule&)) {
        constexpr std::size_t most = 200;
        const std::size_t unlisted = rules.size() - std::min(rules.size(), most);
        if (unlisted > 0) {
            std::ranges::stable_sort(rules, std::greater(), &Rule::count);
            rules.resize(most);
        }
        for (Rule* rule : rules) {
            (this->*add)(*rule);
        }
        if (unlisted > 0) {
            addHint("The mapping's file in the imports folder will have " +
                    toQt(counted(unlisted, "rarer row")) + " too.");
        }
    }

    void addTerrainRows(const std::vector<TerrainRule*>& rules) {
        addCommonest(rules, &MappingDialog::addTerrainRow);
    }

    void addTerrainRow(TerrainRule& rule) {
        auto* choice = new Choice(toQt(rule.label), cells_);
        choice->setCurrentIndex(choice->findData(static_cast<int>(rule.cell)));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, &rule] {
            rule.cell = static_cast<Cell>(choice->currentData().toInt());
            showChoices();
        });
        addRow(toQt(rule.label), QString::number(rule.count), choice);
    }

    void addObjectRow(ObjectRule& rule) {
        auto* choice = new Choice(toQt(rule.kind), prefabs_);
        const QString prefab = toQt(rule.prefab);
        if (!prefab.isEmpty() && choice->findData(prefab) < 0) {
            addOption(prefabs_, icon("warning", colours::warning), prefab + " (missing)", prefab);
        }
        choice->setCurrentIndex(prefab.isEmpty() ? 0 : choice->findData(prefab));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, &rule] {
            rule.prefab = choice->currentData().toString().toStdString();
            showChoices();
        });
        addRow(toQt(rule.kind), QString::number(rule.count), choice);
    }

    void addScaleRow() {
        auto* box = new QSpinBox;
        box->setObjectName("Cell size");
        box->setAccessibleName("Cell size");
        box->setToolTip("How many of the map's pixels make one cell of terrain. The built-in "
                        "player is about one cell wide.");
        box->setButtonSymbols(QSpinBox::NoButtons);
        box->setKeyboardTracking(false);
        box->setRange(1, 4096);
        box->setSuffix(" px");
        box->setValue(qRound(choices_.mapping.pixelsPerUnit));
        connect(box, &QSpinBox::valueChanged, this, [this](int pixels) {
            choices_.mapping.pixelsPerUnit = pixels;
            showChoices();
        });
        addRow("Cell size", {}, box);
    }

    void addPlaceRow() {
        if (choices_.place == LevelPlace::Alone) {
            addOption(places_, {}, "Replace its blank level", static_cast<int>(LevelPlace::Alone));
        }
        addOption(places_, {}, "After its other levels", static_cast<int>(LevelPlace::Last));
        addOption(places_, {}, "At its start", static_cast<int>(LevelPlace::First));
        addOption(places_, {}, "Not yet", static_cast<int>(LevelPlace::Outside));
        auto* choice = new Choice("Add to the game", places_);
        choice->setCurrentIndex(choice->findData(static_cast<int>(choices_.place)));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice] {
            choices_.place = static_cast<LevelPlace>(choice->currentData().toInt());
        });
        addRow("Add to the game", {}, choice);
    }

    void addHeading(const QString& title, bool isEmpty, const QString& whenEmpty) {
        QLabel* heading = plainLabel(title, "title");
        heading->setContentsMargins(0, 12, 0, 2);
        rows_->addWidget(heading, rows_->rowCount(), 0, 1, 3);
        if (isEmpty) {
            addHint(whenEmpty);
        }
    }

    void addHint(const QString& text) {
        QLabel* hint = plainLabel(text, "hint");
        hint->setWordWrap(true);
        rows_->addWidget(hint, rows_->rowCount(), 0, 1, 3);
    }

    void addRow(const QString& name, const QString& count, QWidget* control) {
        constexpr int room = 205;
        QLabel* label = plainLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, room));
        label->setToolTip(asToolTip(name));
        QLabel* number = plainLabel(count, "hint");
        number->setToolTip(count.isEmpty() ? "" : "How many the map has.");
        const int row = rows_->rowCount();
        rows_->addWidget(label, row, 0);
        rows_->addWidget(number, row, 1, Qt::AlignRight);
        rows_->addWidget(control, row, 2);
    }

    void showChoices() {
        const MapMapping& mapping = choices_.mapping;
        preview_->showMapping(mapping);
        const auto hasOneOf = [&](const std::set<std::string>& prefabs) {
            return std::ranges::any_of(mapping.objects, [&](const ObjectRule& rule) {
                return prefabs.contains(rule.prefab);
            });
        };
        const bool hasTerrain = std::ranges::any_of(
            mapping.terrain, [](const TerrainRule& rule) { return rule.cell != Cell::Empty; });
        advice_->setText(
            !hasTerrain           ? "Nothing is terrain yet, so a player would fall through."
            : !hasOneOf(players_) ? "No object is the player. Choose one, or Gantry will add one."
            : !hasOneOf(goals_)   ? "No object is the goal. Choose one, or Gantry will add one."
                                  : "");
    }

    const SourceMap& map_;
    MapChoices choices_;
    QStandardItemModel& cells_ = *new QStandardItemModel(this);
    QStandardItemModel& prefabs_ = *new QStandardItemModel(this);
    QStandardItemModel& places_ = *new QStandardItemModel(this);
    std::set<std::string> players_; ///< Among the prefabs.
    std::set<std::string> goals_;
    MapPreview* preview_;
    QGridLayout* rows_ = nullptr;
    QLabel* advice_ = plainLabel({}, "warning");
};

} // namespace

std::optional<MapChoices> askForMapping(Editor& editor, QWidget* window, const SourceMap& map,
                                        MapChoices proposed, std::size_t earlierLevels) {
    MappingDialog dialog(editor, window, map, std::move(proposed), earlierLevels);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

} // namespace gantry
