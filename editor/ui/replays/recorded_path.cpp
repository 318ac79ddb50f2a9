#include "editor/ui/replays/recorded_path.h"

#include "editor/ui/replays/proofs.h"
#include "editor/ui/scene/strokes.h"
#include "editor/ui/state/editor.h"
#include "shared/replay/player_path.h"
#include "shared/sim/bodies.h"

namespace gantry {
namespace {

constexpr int ticksAhead = 3 * ticksPerSecond;
constexpr int ticksPerStroke = 2;
/// A stroke as long as this is a return from a lost life or a teleport, and is left out.
constexpr float longestStroke = 4;

const ProjectReplay* strayingReplay(Editor& editor) {
    const CurrentLevel& current = editor.current();
    const std::string level = current.reference();
    for (const ProjectReplay& one : proofsOf(editor).replays()) {
        if (one.level == level && one.verdict && one.verdict->departure &&
            one.replay.inputs == editor.play().inputs()) {
            return &one;
        }
    }
    return nullptr;
}

} // namespace

void paintRecordedPath(QPainter& painter, Editor& editor) {
    const Session* game = editor.play().session();
    const ProjectReplay* played =
        game && editor.play().isPaused() ? strayingReplay(editor) : nullptr;
    const Entity player = played ? game->level().start.first<PlayerController>() : Entity();
    if (!player) {
        return;
    }
    const std::vector<Waypoint>& path = played->replay.path;
    const Vec2 half = extentOf(game->level().start, player).size() / 2;
    const int now = game->progress().tick;
    if (const auto centre = positionOn(path, now)) {
        paintBox(painter, editor.view(), {toArea(Box{*centre - half, *centre + half}), cellFront},
                 sceneColours::playing, 1, faded(sceneColours::playing, 50));
    }
    // At the feet, as the trail of the run itself is.
    const auto feetAt = [&](Vec2 centre) {
        return glm::vec3(toGlm(centre - Vec2{{}, half.y}), cellFront);
    };
    const SmoothEdges smooth(painter);
    painter.setPen(QPen(QColor(sceneColours::playing), 2));
    for (int tick = now; tick < now + ticksAhead; tick += ticksPerStroke) {
        const auto from = positionOn(path, tick);
        const auto to = positionOn(path, tick + ticksPerStroke - 1);
        if (from && to && glm::distance(toGlm(*from), toGlm(*to)) < longestStroke) {
            paintLine(painter, editor.view(), feetAt(*from), feetAt(*to));
        }
    }
}

} // namespace gantry
