#include "runtime/stillness.h"

#include "shared/core/hash.h"

#include <bit>

namespace gantry {
namespace {

/// Of all that play can change in the picture. The World's own hash would count the tick.
std::uint64_t pictureHash(const Session& session) {
    Hasher hasher;
    const auto add = [&](glm::vec3 point) {
        for (const float number : {point.x, point.y, point.z}) {
            hasher.addNumber(std::bit_cast<std::uint32_t>(number));
        }
    };
    const auto addAll = [&](const auto& draws) {
        for (const auto& draw : draws) {
            hasher.addText(draw.asset);
            add(draw.pose.position);
            add(draw.pose.rotation);
            add(draw.pose.scale);
        }
    };
    DrawList looks;
    collectLooks({session.world(), session.world()}, looks);
    addAll(looks.models);
    addAll(looks.sprites);
    const View view = session.view({1, 1});
    add({view.centre, view.height});
    hasher.addNumber(session.progress().carried.lives);
    hasher.addText(outcomeName(session.progress().outcome));
    return hasher.result();
}

} // namespace

void Stillness::observe(const Session& session, int ticks) {
    const std::uint64_t picture = pictureHash(session);
    quietTicks_ = picture == picture_ ? std::min(quietTicks_ + ticks, settlingTicks) : 0;
    picture_ = picture;
}

} // namespace gantry
