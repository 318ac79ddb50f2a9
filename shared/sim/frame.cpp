#include "shared/sim/frame.h"

#include "shared/components/camera.h"

namespace gantry {

Box cameraFrame(const World& world) {
    const auto* found = world.get<Camera>(world.first<Camera>());
    const Camera camera = found ? *found : Camera{};
    return Box{camera.focus, camera.focus}.grown(halfFrame(camera.height + camera.zoom));
}

} // namespace gantry
