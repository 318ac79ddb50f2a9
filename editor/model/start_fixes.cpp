#include "editor/model/entity_edits.h"
#include "editor/model/fix_kinds.h"
#include "shared/components/goal.h"
#include "shared/components/player_controller.h"
#include "shared/play/walls.h"
#include "shared/sim/compile.h"

namespace gantry {
namespace {

/// A stretch of level ground with room to stand. Its ends are the middles of its outer cells.
struct Floor {
    double left = 0;
    double right = 0;
    int top = 0;

    double length() const { return right - left + 1; }
};

/// The cells that can be stood on, as their rows and columns.
std::set<std::pair<int, int>> footholdsOf(const Document& document) {
    const auto isOpen = [&](GridPoint place) {
        return std::ranges::all_of(document.terrain, [&](const auto& layer) {
            return layer.second.at(place) == Cell::Empty;
        });
    };
    std::set<std::pair<int, int>> footholds;
    for (const auto& layer : document.terrain) {
        const Box bounds = layer.second.bounds().value_or(Box{});
        layer.second.eachCell(
            {bounds.min.x.floor(), bounds.min.y.floor()},
            {bounds.max.x.floor(), bounds.max.y.floor()}, [&](GridPoint place, Cell cell) {
                if ((cell == Cell::Solid || cell == Cell::OneWay) &&
                    isOpen({place.x, place.y + 1}) && isOpen({place.x, place.y + 2})) {
                    footholds.emplace(place.y, place.x);
                }
            });
    }
    return footholds;
}

/// The lowest of the long ones, since the very longest may be the top of a roof.
Floor mainFloor(const Document& document) {
    std::vector<Floor> floors;
    for (const auto& [row, column] : footholdsOf(document)) {
        const double middle = column + 0.5;
        if (floors.empty() || floors.back().top != row + 1 || floors.back().right + 1 != middle) {
            floors.push_back({middle, middle, row + 1});
        }
        floors.back().right = middle;
    }
    if (floors.empty()) {
        return {2.5, 12.5, 1};
    }
    const double longest = std::ranges::max(floors, {}, &Floor::length).length();
    return *std::ranges::find_if(floors,
                                 [&](const Floor& floor) { return floor.length() >= longest / 2; });
}

/// `height` is that of its centre above the ground.
Fix placing(const std::string& name, const std::string& prefab, double Floor::* end,
            double height) {
    return sureFix("Place a " + name, [=](Transaction& edit) {
        const Floor floor = mainFloor(edit.document());
        const EntityId id = createEntity(edit, name, prefab, {floor.*end, floor.top + height, 0});
        edit.publish();
        edit.level().select({id});
    });
}

} // namespace

std::optional<Fix> placePlayer(const Fault& fault) {
    if (fault.level.stage().world().count<PlayerController>() > 0) {
        return std::nullopt;
    }
    return placing("Player", "builtin:player", &Floor::left, 0.75);
}

std::optional<Fix> placeGoal(const Fault& fault) {
    if (fault.level.stage().world().count<Goal>() > 0) {
        return std::nullopt;
    }
    return placing("Goal", "builtin:goal", &Floor::right, 1);
}

std::optional<Fix> moveOutOfWall(const Fault& fault) {
    if (!fault.entity) {
        return std::nullopt;
    }
    return Fix{"Move it out", [id = fault.entity->id](Transaction& edit) -> Result<void> {
                   OpenLevel& level = edit.level();
                   const auto move = wayOutOfWall(
                       *compile(level.document(), level.resolved(), level.prefabs()).level, id);
                   if (!move) {
                       return fail({"There is no open space near it.", "Move it by hand."});
                   }
                   moveEntities(edit, startMove(level, {&id, 1}),
                                {move->x.toDouble(), move->y.toDouble()});
                   return {};
               }};
}

} // namespace gantry
