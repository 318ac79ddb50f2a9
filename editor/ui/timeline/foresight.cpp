#include "editor/ui/timeline/foresight.h"

#include "editor/ui/common/attached.h"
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

/// In a large level, the reach is worked out among what lies in a square of this side. It is wider
/// than any flight from its middle part, where the cursor may move before another is taken.
constexpr float surroundingsSide = 192;
constexpr float surroundingsMiddle = 32;

/// The terrain, the player, and the entities around `place`.
Document surroundingsOf(const ToolContext& context, glm::vec2 place) {
    const OpenLevel& level = context.level;
    const Stage& stage = level.stage();
    const View square{
        .centre = place, .height = surroundingsSide, .fieldOfView = 0, .size = glm::vec2(1000)};
    std::vector<Entity> entities =
        context.index.find(stage, context.sizes, square, {{0, 0}, square.size});
    if (const Entity player = stage.world().first<PlayerController>()) {
        entities.push_back(player);
    }
    const Document& whole = level.document();
    Document part{whole.kind, whole.settings, whole.layers, whole.terrain};
    for (const Entity entity : entities) {
        // With its ancestors, which say where it is.
        const ResolvedEntity* step = level.resolved().find(stage.idOf(entity));
        while (step && !part.entities.contains(step->owner)) {
            part.entities[step->owner] = whole.entities.at(step->owner);
            step = level.resolved().parentOf(*level.resolved().find(step->owner));
        }
    }
    return part;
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
        compileAround(*from);
        reach_ = reachFrom(level_, {Fixed::fromDouble(from->x), Fixed::fromDouble(from->y)});
    }
    reachedFrom_ = from;
    return reach_;
}

void Foresight::compileAround(glm::vec2 place) {
    OpenLevel& open = editor_.level();
    if (!editor_.current().isLarge()) {
        level_ = level_ ? level_ : compile(open.document(), open.resolved(), open.prefabs()).level;
    } else if (!level_ || glm::distance(place, compiledAround_) > surroundingsMiddle) {
        const Document part = surroundingsOf(editor_.toolContext(), place);
        level_ = compile(part, ResolvedLevel(part, open.prefabs()), open.prefabs()).level;
        compiledAround_ = place;
    }
}

Foresight& foresightOf(Editor& editor) {
    return attachedTo<Foresight>(editor);
}

} // namespace gantry
