#pragma once

#include "shared/asset/asset_store.h"
#include "shared/render/gl/mesh.h"
#include "shared/render/model_geometry.h"
#include "shared/scene/draw_list.h"

#include <map>
#include <string>
#include <vector>

namespace gantry {

/// A model, a sprite or a placeholder in the driver's memory.
struct Drawable {
    enum class Kind : std::uint8_t { Model, Sprite, Placeholder };

    struct Part {
        Finish finish; ///< Its indices are into `textures`.
        gl::Mesh mesh;
    };

    Kind kind = Kind::Model;
    Bounds bounds;
    std::vector<Part> parts;
    std::vector<gl::Texture> textures;
};

/// Uploads each asset when it is first drawn. A drawable keeps its address from then on.
class Drawables {
public:
    explicit Drawables(AssetStore& assets) : assets_(&assets) {}

    const Drawable& of(const ModelDraw& model);
    const Drawable& of(const SpriteDraw& sprite);

private:
    using ByReference = std::map<std::string, Drawable, std::less<>>;

    AssetStore* assets_;
    ByReference models_;
    ByReference crispSprites_;
    ByReference smoothSprites_;
};

} // namespace gantry
