#pragma once

#include "shared/scene/art_placement.h"

#include <QRegion>

#include <functional>

namespace gantry {

/// The parts of a picture through which the backdrop may show: all that nothing opaque is known to
/// fill. Areas are in pixels from the top left.
class Openings {
public:
    explicit Openings(glm::vec2 size);

    void cover(const Area& area);
    /// Covers those cells of `layer` that are filled. It passes over a view that is turned, or that
    /// has too many cells to be worth looking through.
    void coverCells(const Layer& layer, const View& view,
                    const std::function<bool(GridPoint)>& isFilled);

    bool isEmpty() const { return region_.isEmpty(); }
    bool touches(const Area& area) const;
    /// Sets OpenGL's scissor box around them all.
    void scissor() const;

private:
    /// Areas that meet are rounded alike, so that no opening is left between them.
    QRect rounded(const Area& area) const;

    glm::vec2 size_;
    QRegion region_;
};

} // namespace gantry
