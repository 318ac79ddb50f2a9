#include "editor/ui/timeline/foresight.h"

#include "editor/ui/state/aim.h"
#include "shared/components/player_controller.h"
#include "shared/sim/compile.h"

namespace gantry {
namespace {

constexpr std::size_t mostTrails = 8;

std::vector<EntityId> selectedBodies(const OpenLevel& level, const Session& game) {
    std::vector<EntityId> ids;
    for (const EntityId& id : level.selection()) {
        const LevelEntity* entry = game.level().find(id);
        if (entry && !entry->isScenery && ids.size() < mostTrails &&
            entry->entity != game.world().first<PlayerController>()) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

Foresight::Foresight(Editor& editor) : QObject(&editor), editor_(editor) {
    const auto forgetTrails = [this] { trails_.reset(); };
    connect(&editor.play(), &PlayControl::advanced, this, forgetTrails);
    connect(&editor.play(), &PlayControl::stateChanged, this, forgetTrails);
    connect(&editor.current(), &CurrentLevel::selectionChanged, this, forgetTrails);
    const auto forgetLevel = [this] { level_.reset(); };
    connect(&editor.current(), &CurrentLevel::changed, this, forgetLevel);
    connect(&editor.current(), &CurrentLevel::replaced, this, forgetLevel);
}

const std::vector<Trail>& Foresight::trails() {
    if (trails_) {
        return *trails_;
    }
    trails_.emplace();
    if (const PlayControl& play = editor_.play(); play.isPaused()) {
        const Timeline& run = *play.timeline();
        const int first = run.tick() - trailTicks;
        const int last = run.tick() + trailTicks;
        if (const auto ids = selectedBodies(editor_.level(), run.session()); !ids.empty()) {
            trails_ = run.trails(ids, first, last);
        }
        trails_->insert(trails_->begin(), run.playerTrail(first, last));
    }
    return *trails_;
}

const std::optional<Reach>& Foresight::reach() {
    const bool isWanted = editor_.settings().showReach && !editor_.play().isRunning();
    const std::optional<glm::vec2> from =
        isWanted && editor_.pointer() ? std::optional(aimedPlace(editor_)) : std::nullopt;
    if (!from) {
        reach_.reset();
    } else if (from != reachedFrom_ || !level_) {
        OpenLevel& open = editor_.level();
        level_ = level_ ? level_ : compile(open.document(), open.resolved(), open.prefabs()).level;
        reach_ = reachFrom(level_, {Fixed::fromDouble(from->x), Fixed::fromDouble(from->y)});
    }
    reachedFrom_ = from;
    return reach_;
}

Foresight& foresightOf(Editor& editor) {
    auto* found = editor.findChild<Foresight*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new Foresight(editor);
}

} // namespace gantry
