#pragma once

#include "editor/tools/footprint.h"
#include "editor/ui/common/theme.h"

#include <QPainter>

#include <functional>

// The marks that overlays are made of.

namespace gantry {

/// Behind what must be read over any scene.
constexpr QRgb shadeColour = 0xff161920;

/// Red, green and blue for x, y and z.
QColor axisColour(int axis);

inline QPointF toQt(glm::vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// Cut to a size that the painter's integers can hold at any zoom.
QRect toRect(const Area& pixels);

void outline(QPainter& painter, const QRect& rect, const QColor& colour, int width,
             const QBrush& fill = {});

/// In pixels. It stops a little short, so as not to cover what it points at.
void paintArrow(QPainter& painter, QLineF line, const QColor& colour);

/// Between two points of the level, with the painter's pen.
void paintLine(QPainter& painter, const View& view, glm::vec3 from, glm::vec3 to);

/// A box of the level, in any view. `fill` is for its front.
void paintBox(QPainter& painter, const View& view, const Footprint& box, const QColor& colour,
              int width = 1, const QBrush& fill = {});

/// For slanted and curved marks, while it lasts. Upright ones are sharper without.
class SmoothEdges {
public:
    explicit SmoothEdges(QPainter& painter)
        : painter_(painter), before_(painter.testRenderHint(QPainter::Antialiasing)) {
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    SmoothEdges(const SmoothEdges&) = delete;
    SmoothEdges& operator=(const SmoothEdges&) = delete;
    ~SmoothEdges() { painter_.setRenderHint(QPainter::Antialiasing, before_); }

private:
    QPainter& painter_;
    bool before_;
};

/// OpenGL's painter cannot smooth edges without multisampling, so `paint` is given one that can, on
/// an image that is then laid over `area`. It costs time for each of that area's pixels.
void paintThroughImage(QPainter& painter, const Area& area,
                       const std::function<void(QPainter&)>& paint);

/// The same with smooth edges throughout, reaching `radius` pixels each way from `middle`.
void paintSmoothly(QPainter& painter, glm::vec2 middle, float radius,
                   const std::function<void(QPainter&)>& paint);

} // namespace gantry
