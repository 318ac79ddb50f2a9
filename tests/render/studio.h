#pragma once

#include "shared/render/offscreen_renderer.h"
#include "tests/support/scratch.h"

namespace gantry::test {

/// A project of simple assets, and a renderer for it.
///
/// The models are one cell square and face the viewer: `white.gltf` is lit, `neon.gltf` only glows
/// green, and `flag.glb` is textured red, green, blue and clear from its top left. `red.png` and
/// `blue.png` are squares; `half.png` is twice as wide as tall, white on the left, then clear.
class Studio {
public:
    Studio();

    const Scratch& project() const { return project_; }
    AssetStore& assets() { return assets_; }
    QImage render(const DrawList& list, const View& view);
    /// Of the latest render.
    const FrameStats& stats() const { return renderer_->stats(); }

private:
    Scratch project_;
    AssetStore assets_;
    std::unique_ptr<OffscreenRenderer> renderer_;
};

/// Twenty pixels for each cell of the plane of play.
constexpr View smallView{.height = 9, .size = {320, 180}};

QRgb colourAt(const QImage& image, const View& view, glm::vec3 point);
/// Allows each channel the rounding of a few steps in eight bits.
bool isNear(QRgb actual, QRgb expected);
/// Rows run from the top down, as in a level file, and the last starts at `origin`.
Terrain terrainOf(std::initializer_list<std::string_view> rows, GridPoint origin = {});
/// From `low` to `high`, both included.
Terrain solidBlock(GridPoint low, GridPoint high);

} // namespace gantry::test
