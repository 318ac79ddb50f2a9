#include "editor/ui/scene/beam_path.h"

#include "editor/tools/obstacles.h"
#include "shared/components/beam.h"
#include "shared/core/angles.h"

namespace gantry {
namespace {

/// A gun that has no Facing goes by its parent's.
int stagedFacing(const OpenLevel& level, Entity entity) {
    const Stage& stage = level.stage();
    const Entity parent = stage.find(level.resolved().find(stage.idOf(entity))->parent);
    return facingOf(stage.world(), stage.world().has<Facing>(entity) || !parent ? entity : parent);
}

} // namespace

Ray beamPath(const OpenLevel& level, Entity entity) {
    const World& world = level.stage().world();
    const Beam& beam = *world.get<Beam>(entity);
    const int facing = stagedFacing(level, entity);
    const Vec2 along = unitAt(angleFacing(beam.angle, facing));
    const Vec2 muzzle =
        centreOf(world, entity) + Vec2{beam.offset.x * facing, beam.offset.y} + along * beam.muzzle;
    const Ray whole{muzzle, muzzle + along * beam.length};
    const auto cover = whole.trace([&](const Ray& stretch) {
        std::optional<Fixed> first;
        for (const Obstacle& obstacle : obstaclesIn(level, stretch.bounds(), false)) {
            if (const auto share = stretch.entry(obstacle); share && (!first || *share < *first)) {
                first = share;
            }
        }
        return first;
    });
    return {muzzle, cover.value_or(whole.to)};
}

} // namespace gantry
