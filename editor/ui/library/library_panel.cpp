#include "editor/ui/library/library_panel.h"

#include "editor/ui/assets/model_commands.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/prefabs/prefab_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/project/usages_window.h"
#include "editor/ui/scene/scene_input.h"
#include "shared/project/project.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace gantry {
namespace {

constexpr int thumbnailSide = 56;
constexpr QSize itemSize(88, 82);

constexpr int referenceRole = Qt::UserRole;
constexpr const char* ownGroup = "This project";

/// The basics, then the project's own groups, then the other built-in ones.
qsizetype rankOf(const QString& group) {
    static const QStringList order{"Basics", "",        "Machines", "Logic",
                                   "Items",  "Enemies", "Shooter",  "Scenery"};
    return order.indexOf(order.contains(group) ? group : "");
}

/// Within a group, what a level needs first comes first.
int urgencyOf(const Specimen& specimen) {
    constexpr std::array needed{"PlayerController", "Pickupable", "Pushable", "Goal", "Scroller"};
    return static_cast<int>(
        std::ranges::find_if(
            needed,
            [&](const char* component) { return specimen.root().components.contains(component); }) -
        needed.begin());
}

QString componentNames(const Specimen& specimen) {
    QStringList names;
    for (const Member& component : specimen.root().components) {
        names << toQt(component.name);
    }
    return names.join(", ");
}

bool hasEveryWord(const QString& text, const QStringList& words) {
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// 0 for the very name, 1 for one that starts so, 2 for one with every word, and otherwise 3.
int distanceOf(const QString& name, const QStringList& words) {
    const QString wanted = words.join(' ');
    if (name.startsWith(wanted, Qt::CaseInsensitive)) {
        return name.size() == wanted.size() ? 0 : 1;
    }
    return hasEveryWord(name, words) ? 2 : 3;
}

/// A name that is too long for one line takes a second from its thumbnail.
class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        constexpr int margins = 12;
        const QString name = index.data().toString();
        if (name.contains(' ') &&
            option->fontMetrics.horizontalAdvance(name) > itemSize.width() - margins) {
            option->decorationSize -= QSize(1, 1) * option->fontMetrics.lineSpacing();
            option->features |= QStyleOptionViewItem::WrapText;
        }
        QStyledItemDelegate::initStyleOption(option, index);
    }
};

} // namespace

LibraryPanel::LibraryPanel(Editor& editor, Thumbnailer thumbnailer, QComboBox& groups)
    : editor_(editor), thumbnailer_(std::move(thumbnailer)), groups_(groups),
      assets_(editor.current().assets()) {
    setObjectName("library");
    setAccessibleName("Library");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({thumbnailSide, thumbnailSide});
    setItemDelegate(new ThumbnailDelegate(this));
    setSpacing(2);
    setDragDropMode(DragOnly);
    setMinimumHeight(itemSize.height() + 2 * spacing());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemPressed, this, [this](const QListWidgetItem* item) {
        if (!QApplication::mouseButtons().testFlag(Qt::RightButton)) {
            choose(item);
        }
    });
    connect(&groups, &QComboBox::activated, this, [this] { narrow(filter_); });
    connect(&editor.current(), &CurrentLevel::projectReplaced, this, &LibraryPanel::reload);
    connect(&editor.current(), &CurrentLevel::projectChanged, this, &LibraryPanel::reload);
    connect(&editor.current(), &CurrentLevel::replaced, this, &LibraryPanel::followAssets);
    connect(&editor.current(), &CurrentLevel::assetsSwapped, this, &LibraryPanel::followAssets);
    connect(&projectMarksOf(editor), &ProjectMarks::revealRequested, this, &LibraryPanel::reveal);
    connect(&editor, &Editor::settingsChanged, this, [this] {
        if (editor_.settings().tool != Tool::Place) {
            clearSelection();
        }
    });
    reload();
}

LibraryPanel::Entry LibraryPanel::entryFor(const std::string& reference, const Entry* earlier) {
    if (earlier && reference.starts_with(builtinPrefix)) {
        return *earlier;
    }
    Prefabs& prefabs = editor_.level().prefabs();
    const Record notes =
        editor_.current().documents().read(reference).value_or(Document{}).settings;
    Entry entry{.specimen = std::make_shared<const Specimen>(reference, prefabs),
                .group = notes.text("group").empty() ? ownGroup : toQt(notes.text("group")),
                .help = toQt(notes.text("help")),
                .entities = prefabs.expand("specimen", {.prefab = reference}).entities};
    entry.thumbnail = earlier ? earlier->thumbnail : QIcon();
    entry.isDrawn = earlier && earlier->isDrawn && earlier->entities == entry.entities;
    return entry;
}

void LibraryPanel::reload() {
    std::map<std::string, Entry> earlier;
    for (const Entry& entry : entries_) {
        earlier[entry.specimen->reference()] = entry;
    }
    entries_.clear();
    for (const std::string& reference :
         editor_.current().documents().paths().list(AssetKind::Prefab)) {
        const auto found = earlier.find(reference);
        entries_.push_back(entryFor(reference, found == earlier.end() ? nullptr : &found->second));
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(rankOf(entry.group), entry.group, urgencyOf(*entry.specimen));
    });
    for (int row = 0; row < std::ssize(entries_); ++row) {
        entries_[row].place = row;
    }
    listGroups();
    narrow(filter_);
    viewport()->update();
    followChoice();
}

/// The items are kept, and with them the scroll position. The current one follows its prefab.
void LibraryPanel::fillItems() {
    const QVariant current = currentIndex().data(referenceRole);
    const auto selecting = selectionModel()->hasSelection() ? QItemSelectionModel::ClearAndSelect
                                                            : QItemSelectionModel::NoUpdate;
    while (count() > std::ssize(entries_)) {
        delete item(count() - 1);
    }
    for (int row = 0; row < std::ssize(entries_); ++row) {
        const Specimen& specimen = *entries_[row].specimen;
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        shown->setText(toQt(specimen.name()));
        shown->setData(referenceRole, toQt(specimen.reference()));
        shown->setIcon(entries_[row].thumbnail);
        shown->setSizeHint(itemSize);
        QStringList lines{toQt(specimen.name() + " (" + specimen.reference() + ")"),
                          entries_[row].help, componentNames(specimen)};
        lines.removeAll(QString());
        shown->setToolTip(asToolTip(lines.join('\n')));
        if (shown->data(referenceRole) == current && row != currentRow()) {
            setCurrentRow(row, selecting);
        }
    }
}

/// What is being placed may have been edited, renamed or deleted.
void LibraryPanel::followChoice() {
    const auto chosen = editor_.settings().specimen;
    if (!chosen) {
        return;
    }
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.specimen->reference() == chosen->reference();
    });
    if (found == entries_.end()) {
        editor_.chooseTool(Tool::Select);
    } else if (found->specimen != chosen) {
        editor_.changeSettings(
            [&](SceneSettings& settings) { settings.specimen = found->specimen; });
    }
}

void LibraryPanel::followAssets() {
    if (assets_ != editor_.current().assets()) {
        assets_ = editor_.current().assets();
        for (Entry& entry : entries_) {
            entry.isDrawn = false;
        }
        viewport()->update();
    }
}

void LibraryPanel::reveal(const std::string& reference) {
    for (int row = 0; row < count(); ++row) {
        if (entries_[row].specimen->reference() == reference) {
            groups_.setCurrentIndex(groups_.findData(entries_[row].group));
            narrow(filter_);
            setCurrentRow(row);
        }
    }
}

void LibraryPanel::listGroups() {
    const QString chosen = groups_.currentText();
    groups_.clear();
    groups_.addItem("All groups");
    for (const Entry& entry : entries_) {
        if (groups_.findData(entry.group) < 0) {
            groups_.addItem(entry.group, entry.group);
        }
    }
    groups_.setCurrentIndex(std::max(groups_.findData(chosen), 0));
}

void LibraryPanel::redrawThumbnails() {
    for (Entry& entry : entries_) {
        entry.isDrawn = false;
    }
    drawThumbnailsInView();
}

void LibraryPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!hasMatch_) {
        QPainter painter(viewport());
        painter.setPen(QColor(colours::dimText));
        painter.drawText(
            viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
            "No prefab matches. Try a name or a component, such as “door” or “Health”.");
    }
    // Afterwards, since thumbnails are drawn with the scene view's OpenGL context.
    QTimer::singleShot(0, this, &LibraryPanel::drawThumbnailsInView);
}

void LibraryPanel::drawThumbnailsInView() {
    const int pixels = qRound(thumbnailSide * devicePixelRatioF());
    for (int row = 0; row < count(); ++row) {
        if (!viewport()->rect().intersects(visualItemRect(item(row))) ||
            std::exchange(entries_[row].isDrawn, true)) {
            continue;
        }
        DrawList looks;
        entries_[row].specimen->draw({}, 255, looks);
        const QPixmap picture = QPixmap::fromImage(thumbnailer_(looks, pixels));
        QIcon thumbnail(picture);
        thumbnail.addPixmap(picture, QIcon::Selected);
        entries_[row].thumbnail =
            picture.isNull() ? entityIcon(entries_[row].specimen->root()) : thumbnail;
        item(row)->setIcon(entries_[row].thumbnail);
    }
}

void LibraryPanel::narrow(const QString& text) {
    if (std::exchange(filter_, text) != text) {
        scrollToTop();
    }
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    for (Entry& entry : entries_) {
        entry.distance = distanceOf(toQt(entry.specimen->name()), words);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.distance, entry.place); });
    fillItems();
    hasMatch_ = false;
    for (int row = 0; row < count(); ++row) {
        const Entry& entry = entries_[row];
        const QString searched =
            QStringList{item(row)->text(), entry.help, componentNames(*entry.specimen)}.join(' ');
        const bool isInGroup = groups_.currentIndex() == 0 || groups_.currentData() == entry.group;
        const bool matches = words.empty() ? isInGroup : hasEveryWord(searched, words);
        setRowHidden(row, !matches);
        hasMatch_ = hasMatch_ || matches;
    }
}

void LibraryPanel::chooseFirst() {
    for (int row = 0; row < count(); ++row) {
        if (!isRowHidden(row)) {
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
            choose(item(row));
            Q_EMIT editor_.sceneFocusRequested();
            return;
        }
    }
}

void LibraryPanel::contextMenuEvent(QContextMenuEvent* event) {
    const QListWidgetItem* under =
        event->reason() == QContextMenuEvent::Keyboard ? currentItem() : itemAt(event->pos());
    if (!under) {
        return;
    }
    const Asset prefab{entries_[row(under)].specimen->reference(), AssetKind::Prefab};
    const char* whyFixed = prefab.reference.starts_with(builtinPrefix)
                               ? "It is built in. Make a variant to have one of your own."
                               : "";
    QMenu* menu = contextMenu(*this);
    const auto add = [&](const QString& text, auto command, const auto& subject,
                         const QString& obstacle = {}) {
        QAction* action = menu->addAction(text, this, [this, command, subject] {
            editor_.settle();
            command(editor_, window(), subject);
        });
        enableUnless(*action, obstacle, {});
    };
    add("Edit prefab", editPrefab, prefab.reference);
    add("Make variant…", makeVariant, prefab.reference,
        editor_.current().project() ? "" : "Save the level first.");
    const auto* model = entries_[row(under)].specimen->root().components.findRecord("Model");
    if (model && !model->text("asset").empty()) {
        add("Use its model for the selection", useModelForSelection,
            std::string(model->text("asset")),
            editor_.level().selection().empty() ? "Select an entity first." : "");
    }
    menu->addSeparator();
    add("Find usages", showUsages, prefab);
    add("Rename or move…", renameAsset, prefab, whyFixed);
    menu->popup(event->globalPos());
}

void LibraryPanel::choose(const QListWidgetItem* item) {
    editor_.settle();
    editor_.changeSettings([&](SceneSettings& settings) {
        settings.tool = Tool::Place;
        settings.specimen = entries_[row(item)].specimen;
    });
}

void LibraryPanel::startDrag(Qt::DropActions /*supported*/) {
    if (const auto& specimen = editor_.settings().specimen) {
        auto* payload = new QMimeData;
        payload->setData(prefabMimeType, QByteArray::fromStdString(specimen->reference()));
        auto* drag = new QDrag(this);
        drag->setMimeData(payload);
        drag->exec(Qt::CopyAction);
    }
}

/// By whole rows, so that a name never stands over another row's picture.
void LibraryPanel::wheelEvent(QWheelEvent* event) {
    wheelAngle_ += event->angleDelta().y();
    const int rows = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep;
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    verticalScrollBar()->setValue(verticalScrollBar()->value() -
                                  rows * (itemSize.height() + spacing()));
}

void LibraryPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        editor_.chooseTool(Tool::Select);
    } else if (event->key() == Qt::Key_Return && currentItem()) {
        choose(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace gantry
