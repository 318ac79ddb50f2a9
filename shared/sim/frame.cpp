#include "shared/sim/frame.h"

#include "shared/components/camera.h"

namespace gantry {

Vec2 confined(Vec2 focus, Fixed height, const Box& area) {
    const Vec2 half = halfFrame(height);
    const auto along = [&](Axis axis) {
        const Fixed low = area.min[axis] + half[axis];
        const Fixed high = area.max[axis] - half[axis];
        return low <= high ? std::clamp(focus[axis], low, high) : low / 2 + high / 2;
    };
    return {along(Axis::X), along(Axis::Y)};
}

void keepInBounds(Camera& camera) {
    if (camera.bounded) {
        const Box corner{camera.boundsMin, camera.boundsMin};
        camera.focus = confined(camera.focus, camera.height + camera.zoom,
                                corner.united({camera.boundsMax, camera.boundsMax}));
    }
}

Box cameraFrame(const World& world) {
    const auto* found = world.get<Camera>(world.first<Camera>());
    const Camera camera = found ? *found : Camera{};
    return Box{camera.focus, camera.focus}.grown(halfFrame(camera.height + camera.zoom));
}

} // namespace gantry
