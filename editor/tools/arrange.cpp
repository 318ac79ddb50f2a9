#include "editor/tools/arrange.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/tools/obstacles.h"
#include "editor/tools/shown_stage.h"
#include "shared/sim/bodies.h"

namespace gantry {
namespace {

struct Piece {
    MoveStart start;
    Area area;
};

/// In order along `axis`.
std::vector<Piece> piecesOf(const OpenLevel& level, const LookSizes& sizes, int axis) {
    const World& world = level.stage().world();
    std::vector<Piece> pieces;
    for (const MoveStart& start : startMove(level, movableSelection(level))) {
        const Entity entity = level.stage().find(start.id);
        const auto collider = colliderOf(world, entity);
        pieces.push_back(
            {start, collider ? toArea(*collider) : footprintOf(world, entity, sizes).area});
    }
    std::ranges::stable_sort(pieces, {},
                             [&](const Piece& piece) { return piece.area.centre()[axis]; });
    return pieces;
}

Area wholeOf(std::span<const Piece> pieces) {
    Area whole = pieces.empty() ? Area{} : pieces.front().area;
    for (const Piece& piece : pieces) {
        whole = whole.united(piece.area);
    }
    return whole;
}

void shift(Transaction& edit, const Piece& piece, int axis, double distance) {
    glm::dvec2 offset(0);
    // Edges came through fixed point, whose rounding must not reach the file.
    offset[axis] = std::round(distance * 1e4) / 1e4;
    moveEntities(edit, {&piece.start, 1}, offset);
}

void turnRound(Transaction& edit, const EntityId& id) {
    const OpenLevel& level = edit.level();
    if (const auto* facing = level.stage().world().get<Facing>(level.stage().find(id))) {
        setField(edit, id, "Facing", "direction", facing->sign() > 0 ? "left" : "right");
        return;
    }
    const ComponentType& type = *level.registry().find("Transform");
    Value scale = fieldValue(*level.resolved().find(id), type, *findField(type.fields, "scale"));
    Value& across = scale.as<ValueList>()->front();
    across = -across.number().value_or(1);
    setField(edit, id, "Transform", "scale", std::move(scale));
}

} // namespace

void alignSelection(Transaction& edit, const LookSizes& sizes, int axis, Edge edge) {
    const auto placeOf = [&](const Area& area) {
        return std::array{area.min, area.centre(), area.max}[static_cast<std::size_t>(edge)][axis];
    };
    const std::vector<Piece> pieces = piecesOf(edit.level(), sizes, axis);
    const float line = placeOf(wholeOf(pieces));
    for (const Piece& piece : pieces) {
        shift(edit, piece, axis, line - placeOf(piece.area));
    }
}

void distributeSelection(Transaction& edit, const LookSizes& sizes, int axis) {
    const std::vector<Piece> pieces = piecesOf(edit.level(), sizes, axis);
    for (std::size_t index = 1; index + 1 < pieces.size(); ++index) {
        const double wanted =
            std::lerp(pieces.front().area.centre()[axis], pieces.back().area.centre()[axis],
                      static_cast<double>(index) / static_cast<double>(pieces.size() - 1));
        shift(edit, pieces[index], axis, wanted - pieces[index].area.centre()[axis]);
    }
}

void flipSelection(Transaction& edit, const LookSizes& sizes) {
    const Stage& stage = edit.level().stage();
    std::vector<Piece> pieces = piecesOf(edit.level(), sizes, 0);
    // By their positions, so that a lopsided model by itself turns on the spot.
    for (Piece& piece : pieces) {
        piece.area.min = piece.area.max =
            toGlm(centreOf(stage.world(), stage.find(piece.start.id)));
    }
    const float middle = wholeOf(pieces).centre().x;
    for (const Piece& piece : pieces) {
        shift(edit, piece, 0, 2 * (middle - piece.area.min.x));
        turnRound(edit, piece.start.id);
    }
}

void dropSelection(Transaction& edit, const LookSizes& sizes) {
    constexpr Fixed farthest = 1000_fx;
    const OpenLevel& level = edit.level();
    const auto toFixed = [](glm::vec2 point) {
        return Vec2{Fixed::fromDouble(point.x), Fixed::fromDouble(point.y)};
    };
    for (const Piece& piece : piecesOf(level, sizes, 1)) {
        const Box box{toFixed(piece.area.min), toFixed(piece.area.max)};
        const bool isSolid =
            level.stage().world().has<Collidable>(level.stage().find(piece.start.id));
        const auto family = level.resolved().withDescendants({&piece.start.id, 1});
        Fixed drop = farthest;
        for (const Obstacle& obstacle :
             obstaclesIn(level, box.united(box.moved({{}, -farthest})), isSolid)) {
            if (!obstacle.entity || std::ranges::count(family, level.stage().idOf(obstacle.entity),
                                                       &ResolvedEntity::id) == 0) {
                drop = std::min(drop, obstacle.gapFrom(box, Axis::Y, -1).value_or(drop));
            }
        }
        if (drop < farthest) {
            shift(edit, piece, 1, -drop.toDouble());
            edit.publish(); // The next may land on this one.
        }
    }
}

} // namespace gantry
