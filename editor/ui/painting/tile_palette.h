#pragma once

#include "editor/model/stamp.h"
#include "editor/tools/palette_layout.h"
#include "editor/ui/state/editor.h"

#include <QAbstractScrollArea>
#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace gantry {

/// The tiles of one tileset. What is chosen here becomes the stamp in hand.
class TilePalette final : public QAbstractScrollArea {
public:
    explicit TilePalette(Editor& editor);

    /// Call it again whenever the assets or the stamp in hand are different.
    void showTileset(const std::string& reference);

    /// Until this is first called, the tiles are as large as lets them all be seen.
    void zoomBy(int steps);

    /// In the viewport. Null if the tileset has no such tile.
    QRect placeOf(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    GridPoint sheetSize() const;
    PaletteLayout layoutAt(int side) const;
    int fittingSide() const;
    void arrange();
    QPoint scrolled() const;
    QRect rectOf(GridPoint slot) const;
    GridPoint slotAt(QPoint pixel) const;
    /// Negative where the sheet has no tile.
    int indexAt(GridPoint slot) const;
    const QImage& imageOf(int index);
    void paintTile(QPainter& painter, GridPoint slot);
    /// From the anchor to `slot`.
    void chooseTo(GridPoint slot);
    void toggle(int index);

    Editor& editor_;
    std::shared_ptr<AssetStore> assets_;
    std::string reference_;
    Tileset tileset_;
    QString problem_; ///< Why the tileset cannot be shown.
    std::vector<int> indices_;
    std::map<int, QImage> images_;
    std::set<int> chosen_;
    std::optional<int> side_; ///< Of a tile, in pixels, once the designer has zoomed.
    PaletteLayout layout_{{}, {}, {}};
    GridPoint anchor_;
    GridPoint cursor_;
    bool isChoosing_ = false;
    int wheelLeft_ = 0; ///< A touchpad turns the wheel by parts of a notch.
    QElapsedTimer clock_;
    QTimer nextFrame_;
};

} // namespace gantry
