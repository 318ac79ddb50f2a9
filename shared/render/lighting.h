#pragma once

#include "shared/render/atmosphere.h"
#include "shared/render/gl/object.h"
#include "shared/scene/draw_list.h"

#include <span>

namespace gantry {

/// The uniform block of lighting.glsl, which every program shares.
class Lighting {
public:
    /// Holds until the state is reset. `lights` are at most `mostLights`, and `origin` is the
    /// camera's.
    void use(const Atmosphere& atmosphere, std::span<const LightDraw> lights,
             glm::vec3 origin) const;

private:
    gl::Buffer buffer_;
};

} // namespace gantry
