#include "tests/render/studio.h"

#include "tests/asset/gltf_writer.h"

namespace gantry::test {

Studio::Studio() : assets_(AssetPaths(project_.path())) {
    Gltf neon;
    neon.set("materials", R"([{'emissiveFactor': [0, 1, 0],
        'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 0, 1]}}])");
    Gltf flag;
    flag.set("materials", R"([{'alphaMode': 'MASK',
        'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}])")
        .set("textures", "[{'source': 0, 'sampler': 0}]")
        .set("samplers", "[{'magFilter': 9728}]")
        .set("images", "[{'bufferView': 4, 'mimeType': 'image/png'}]");
    project_.write("white.gltf", Gltf().text());
    project_.write("neon.gltf", neon.text());
    project_.write("flag.glb",
                   flag.binary(pngOf(imageOf(2, {0xffff0000, 0xff00ff00, 0xff0000ff, 0}))));
    project_.write("red.png", pngOf(imageOf(1, {0xffff0000})));
    project_.write("blue.png", pngOf(imageOf(1, {0xff0000ff})));
    project_.write("half.png", pngOf(imageOf(2, {0xffffffff, 0x00ff0000})));
}

QImage Studio::render(const DrawList& list, const View& view) {
    if (!renderer_) {
        renderer_ = must(OffscreenRenderer::create(assets_));
    }
    return must(renderer_->render(list, view));
}

QRgb colourAt(const QImage& image, const View& view, glm::vec3 point) {
    const glm::ivec2 pixel = view.toPixel(point);
    return image.pixel(pixel.x, pixel.y);
}

bool isNear(QRgb actual, QRgb expected) {
    const auto near = [&](int (*channel)(QRgb)) {
        return std::abs(channel(actual) - channel(expected)) <= 3;
    };
    return near(qRed) && near(qGreen) && near(qBlue);
}

Terrain terrainOf(std::initializer_list<std::string_view> rows, GridPoint origin) {
    Terrain terrain;
    int y = origin.y + static_cast<int>(rows.size());
    for (const std::string_view row : rows) {
        --y;
        for (int x = origin.x; const char letter : row) {
            terrain.set({x++, y}, cellFromLetter(letter).value_or(Cell::Empty));
        }
    }
    return terrain;
}

Terrain solidBlock(GridPoint low, GridPoint high) {
    Terrain terrain;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            terrain.set({x, y}, Cell::Solid);
        }
    }
    return terrain;
}

} // namespace gantry::test
