#include "shared/components/sprite.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSprite() {
    return Describe<Sprite>("Sprite", Category::Look, "Looks like a flat picture.")
        .asset("asset", &Sprite::asset, AssetKind::Image,
               {.help = "A built-in picture, or an image or a sprite sheet in the project."})
        .field("height", &Sprite::height,
               {.unit = "cells",
                .min = 0,
                .help = "Before scale. The width follows from the picture's shape."})
        .field("tint", &Sprite::tint, {.help = "Multiplies its colours."})
        .field("smooth", &Sprite::smooth,
               {.help = "Blends between pixels. Leave it off for pixel art."})
        .activity(Activity::Inert);
}

} // namespace gantry
