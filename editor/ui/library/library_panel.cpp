#include "editor/ui/library/library_panel.h"

#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/scene/scene_input.h"
#include "shared/project/project.h"

#include <QDrag>
#include <QMimeData>
#include <QScrollBar>
#include <QTimer>

namespace gantry {
namespace {

constexpr int thumbnailSide = 56;
constexpr QSize itemSize(88, 82);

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

} // namespace

LibraryPanel::LibraryPanel(Editor& editor, Thumbnailer thumbnailer, QComboBox& groups)
    : editor_(editor), thumbnailer_(std::move(thumbnailer)), groups_(groups) {
    setObjectName("library");
    setAccessibleName("Library");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({thumbnailSide, thumbnailSide});
    setSpacing(2);
    setDragDropMode(DragOnly);
    setMinimumHeight(itemSize.height() + 2 * spacing());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemPressed, this, &LibraryPanel::choose);
    connect(&groups, &QComboBox::activated, this, [this] { narrow(filter_); });
    connect(&editor.current(), &CurrentLevel::projectReplaced, this, &LibraryPanel::reload);
    connect(&editor.current(), &CurrentLevel::projectChanged, this, &LibraryPanel::reload);
    connect(&editor, &Editor::settingsChanged, this, [this] {
        if (editor_.settings().tool != Tool::Place) {
            clearSelection();
        }
    });
    reload();
}

void LibraryPanel::reload() {
    OpenLevel& level = editor_.level();
    const AssetPaths& paths = editor_.current().assets()->paths();
    entries_.clear();
    for (const std::string& reference : paths.list(AssetKind::Prefab)) {
        const Record notes = loadPrefab(paths, reference).value_or(Document{}).settings;
        entries_.push_back({std::make_shared<const Specimen>(reference, level.prefabs()),
                            notes.text("group").empty() ? ownGroup : toQt(notes.text("group")),
                            toQt(notes.text("help"))});
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(rankOf(entry.group), entry.group, urgencyOf(*entry.specimen));
    });
    clear();
    for (const auto& [specimen, group, help, isDrawn] : entries_) {
        auto* item = new QListWidgetItem(toQt(specimen->name()), this);
        item->setSizeHint(itemSize);
        QStringList lines{toQt(specimen->name() + " (" + specimen->reference() + ")"), help,
                          componentNames(*specimen)};
        lines.removeAll(QString());
        item->setToolTip(asToolTip(lines.join('\n')));
    }
    listGroups();
    narrow(filter_);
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
        item(row)->setIcon(picture.isNull() ? entityIcon(entries_[row].specimen->root())
                                            : thumbnail);
    }
}

void LibraryPanel::narrow(const QString& text) {
    filter_ = text;
    for (int row = 0; row < count(); ++row) {
        const Entry& entry = entries_[row];
        const QString searched =
            QStringList{item(row)->text(), entry.help, componentNames(*entry.specimen)}.join(' ');
        const bool isInGroup = groups_.currentIndex() == 0 || groups_.currentData() == entry.group;
        setRowHidden(row, text.trimmed().isEmpty()
                              ? !isInGroup
                              : !searched.contains(text.trimmed(), Qt::CaseInsensitive));
    }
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
