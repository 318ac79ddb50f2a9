#pragma once

#include "editor/ui/sprites/canvas.h"
#include "shared/document/theme_layouts.h"
#include "shared/document/tileset.h"

#include <functional>

namespace gantry {

using TilePictures = std::function<QImage(int id)>;

/// A tileset with a theme's marks on it. Each tile has nine parts: itself in the middle, and around
/// that the neighbours which it joins. The left button marks them, and the right one clears them.
class ThemeCanvas final : public Canvas {
public:
    /// `theme` is edited in place, and must outlive it.
    explicit ThemeCanvas(TileTheme& theme);

    std::function<void()> onStroke;  ///< Before each gesture that may change the theme.
    std::function<void()> onChanged; ///< The marks, the current tile or the layout in hand.

    void showTileset(Tileset tileset, TilePictures pictures);
    void setBrush(Cell cell) { brush_ = cell; }
    /// The next click lays it down. Null goes back to the brush.
    void holdLayout(const ThemeLayout* layout);
    const ThemeLayout* heldLayout() const { return layout_; }
    /// The tile that the keys work on, or -1.
    int currentTile() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF areaOf(int place) const;
    /// Its place among the tiles, or -1.
    int placeAt(QPointF point) const;
    std::vector<ThemeTile> layoutAt(int place) const;
    void layDown(int place);
    void mark(int place, GridPoint part, bool isOn);

    TileTheme& theme_;
    Tileset tileset_;
    std::vector<int> ids_;
    TilePictures pictures_;
    Cell brush_ = Cell::Solid;
    const ThemeLayout* layout_ = nullptr;
    int current_ = 0;
    bool isMarking_ = false;
};

/// A little level with every kind of cell, as a theme dresses it.
class ThemePreview final : public QWidget {
public:
    /// Both must outlive it.
    ThemePreview(const TileTheme& theme, const TilePictures& pictures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const TileTheme& theme_;
    const TilePictures& pictures_;
};

} // namespace gantry
