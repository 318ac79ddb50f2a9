#pragma once

#include "editor/ui/state/editor.h"

#include <QComboBox>
#include <QListWidget>

namespace gantry {

/// The built-in prefabs and the project's, as thumbnails. Clicking one chooses it for placing, and
/// it can be dragged into the scene too.
class LibraryPanel : public QListWidget {
public:
    using Thumbnailer = std::function<QImage(const DrawList&, int pixels)>;

    /// It fills `groups`, and shows the one that is chosen there.
    LibraryPanel(Editor& editor, Thumbnailer thumbnailer, QComboBox& groups);

    /// Each is drawn when it first comes into view.
    void redrawThumbnails();
    /// Shows only the prefabs with each word of `text` in their name, help or components. Those
    /// whose names match come first.
    void narrow(const QString& text);
    /// Chooses the first that is shown for placing, and gives the scene the keyboard.
    void chooseFirst();

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions supported) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        std::shared_ptr<const Specimen> specimen;
        QString group;
        QString help;
        std::vector<ResolvedEntity> entities; ///< What the specimen was made from.
        QIcon thumbnail;
        bool isDrawn = false;
        int place = 0;    ///< Its row when nothing is searched for.
        int distance = 0; ///< How far its name is from what is searched for.
    };

    /// Keeps the thumbnail of each prefab that has not changed.
    void reload();
    Entry entryFor(const std::string& reference, const Entry* earlier);
    void fillItems();
    void followChoice();
    void followAssets();
    void reveal(const std::string& reference);
    void listGroups();
    void drawThumbnailsInView();
    void choose(const QListWidgetItem* item);

    Editor& editor_;
    Thumbnailer thumbnailer_;
    QComboBox& groups_;
    std::vector<Entry> entries_;         ///< By row.
    std::shared_ptr<AssetStore> assets_; ///< What the thumbnails were drawn from.
    QString filter_;
    bool hasMatch_ = true;
    int wheelAngle_ = 0; ///< What is left over from a touchpad's small steps.
};

} // namespace gantry
