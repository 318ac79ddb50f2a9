#include "editor/ui/library/library_panel.h"

#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/scene/scene_input.h"

#include <QDrag>
#include <QMimeData>
#include <QScrollBar>

namespace gantry {
namespace {

constexpr int thumbnailSide = 56;
constexpr QSize itemSize(88, 82);

/// What takes part in play comes before scenery, and the more it does, the sooner.
int partInPlay(const Specimen& specimen, const Registry& registry) {
    int count = 0;
    for (const Member& component : specimen.root().components) {
        const ComponentType* type = registry.find(component.name);
        if (type && type->category != Category::Basics && type->category != Category::Look) {
            count += type->category == Category::Physics ? 1 : 3;
        }
    }
    return count;
}

QString componentNames(const Specimen& specimen) {
    QStringList names;
    for (const Member& component : specimen.root().components) {
        names << toQt(component.name);
    }
    return names.join(", ");
}

} // namespace

LibraryPanel::LibraryPanel(Editor& editor, Thumbnailer thumbnailer)
    : editor_(editor), thumbnailer_(std::move(thumbnailer)) {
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
    connect(&editor.current(), &CurrentLevel::replaced, this, &LibraryPanel::reload);
    connect(&editor, &Editor::settingsChanged, this, [this] {
        if (editor_.settings().tool != Tool::Place) {
            clearSelection();
        }
    });
    reload();
}

void LibraryPanel::reload() {
    OpenLevel& level = editor_.level();
    specimens_.clear();
    for (const std::string& reference :
         editor_.current().assets()->paths().list(AssetKind::Prefab)) {
        specimens_.push_back(std::make_shared<const Specimen>(reference, level.prefabs()));
    }
    std::ranges::stable_sort(specimens_, std::greater{}, [&](const auto& specimen) {
        return partInPlay(*specimen, level.registry());
    });
    clear();
    for (const auto& specimen : specimens_) {
        auto* item = new QListWidgetItem(toQt(specimen->name()), this);
        item->setSizeHint(itemSize);
        item->setToolTip(asToolTip(toQt(specimen->name() + " (" + specimen->reference() + ")") +
                                   "\n" + componentNames(*specimen)));
    }
    drawThumbnails();
    narrow(filter_);
}

void LibraryPanel::drawThumbnails() {
    const int pixels = qRound(thumbnailSide * devicePixelRatioF());
    for (int row = 0; row < count(); ++row) {
        DrawList looks;
        specimens_[row]->draw({}, 255, looks);
        const QPixmap picture = QPixmap::fromImage(thumbnailer_(looks, pixels));
        QIcon thumbnail(picture);
        thumbnail.addPixmap(picture, QIcon::Selected);
        item(row)->setIcon(picture.isNull() ? entityIcon(specimens_[row]->root()) : thumbnail);
    }
}

void LibraryPanel::narrow(const QString& text) {
    filter_ = text;
    for (int row = 0; row < count(); ++row) {
        const QString searched = item(row)->text() + " " + componentNames(*specimens_[row]);
        setRowHidden(row, !searched.contains(text.trimmed(), Qt::CaseInsensitive));
    }
}

void LibraryPanel::choose(const QListWidgetItem* item) {
    editor_.settle();
    editor_.changeSettings([&](SceneSettings& settings) {
        settings.tool = Tool::Place;
        settings.specimen = specimens_[row(item)];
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
