#pragma once

#include "editor/ui/state/editor.h"

#include <QListWidget>

namespace gantry {

/// The built-in prefabs and the project's, as thumbnails. Clicking one chooses it for placing, and
/// it can be dragged into the scene too.
class LibraryPanel : public QListWidget {
public:
    using Thumbnailer = std::function<QImage(const DrawList&, int pixels)>;

    LibraryPanel(Editor& editor, Thumbnailer thumbnailer);

    void drawThumbnails();
    /// Shows only the prefabs whose names or components contain `text`.
    void narrow(const QString& text);

protected:
    void startDrag(Qt::DropActions supported) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reload();
    void choose(const QListWidgetItem* item);

    Editor& editor_;
    Thumbnailer thumbnailer_;
    std::vector<std::shared_ptr<const Specimen>> specimens_; ///< By row.
    QString filter_;
    int wheelAngle_ = 0; ///< What is left over from a touchpad's small steps.
};

} // namespace gantry
