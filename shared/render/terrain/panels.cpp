#include "shared/render/terrain/panels.h"

#include "shared/scene/dice.h"

namespace gantry {
namespace {

constexpr float seamWidth = 0.03F;
constexpr float bevelWidth = 0.035F;

/// The bottom-left cell of the panel that covers `cell`. Blocks of two by two are laid like bricks,
/// and each is split in one of a few ways.
glm::ivec2 panelOf(glm::ivec2 cell) {
    const glm::ivec2 inBlock((cell.x + (cell.y >> 1)) & 1, cell.y & 1);
    const glm::ivec2 block = cell - inBlock;
    switch (Dice::at(block).between(0, 7)) {
    case 0:
    case 1:
        return block;
    case 2:
    case 3:
    case 4:
        return {block.x, cell.y};
    case 5:
        return {cell.x, block.y};
    case 6:
        return inBlock.y == 0 ? block : cell;
    default:
        return inBlock.y == 0 ? cell : glm::ivec2(block.x, cell.y);
    }
}

void drawVent(const CellBrush& brush, const Area& room) {
    constexpr int slots = 3;
    const float pitch = room.size().y / slots;
    for (int slot = 0; slot < slots; ++slot) {
        const float bottom = room.min.y + pitch * (static_cast<float>(slot) + 0.25F);
        brush.plate({{room.min.x, bottom}, {room.max.x, bottom + pitch / 2}}, Coat::Detail,
                    brush.palette().seam);
    }
}

void drawHatch(const CellBrush& brush, const Area& room, const Paint& paint) {
    brush.plate(room, Coat::Detail, scaled(paint, 0.68F));
    brush.plate({room.min + glm::vec2(bevelWidth, 0), room.max - glm::vec2(0, bevelWidth)},
                Coat::Detail, scaled(paint, 0.88F));
}

void drawBolts(const CellBrush& brush, const Area& room, const Paint& paint) {
    constexpr float half = 0.03F;
    for (const float x : {room.min.x, room.max.x}) {
        for (const float y : {room.min.y, room.max.y}) {
            brush.plate({{x - half, y - half}, {x + half, y + half}}, Coat::Detail,
                        scaled(paint, 0.68F));
        }
    }
}

void drawLamp(const CellBrush& brush, const Area& room) {
    const glm::vec2 centre = room.centre();
    brush.plate({centre - glm::vec2(0.22F, 0.08F), centre + glm::vec2(0.22F, 0.08F)}, Coat::Detail,
                brush.palette().recess);
    brush.plate({centre - glm::vec2(0.17F, 0.03F), centre + glm::vec2(0.03F, 0.03F)}, Coat::Detail,
                {brush.palette().lamp.colour, brush.palette().lamp.glow * 0.75F});
}

void drawFitting(const CellBrush& brush, const Paint& paint) {
    // Under a floor's trim there is less room.
    const Area room{{0.24F, 0.22F}, {0.76F, brush.isOpen(step::up) ? 0.56F : 0.76F}};
    const int pick = Dice::at(~brush.inWorld()).between(0, 39);
    if (pick < 4) {
        drawVent(brush, room);
    } else if (pick < 7) {
        drawHatch(brush, room, paint);
    } else if (pick < 10) {
        drawBolts(brush, room, paint);
    } else if (pick == 10) {
        drawLamp(brush, room);
    }
}

} // namespace

void drawPanel(const CellBrush& brush) {
    const glm::ivec2 panel = panelOf(brush.inWorld());
    const float tone = static_cast<float>(Dice::at(panel).between(88, 108)) / 100;
    const Paint paint = scaled(brush.palette().panel, tone);
    brush.plate({{0, 0}, {1, 1}}, Coat::Face, paint);

    const auto endsAt = [&](glm::ivec2 direction) {
        return !brush.isOpen(direction) && (brush.neighbour(direction) != Cell::Solid ||
                                            panelOf(brush.inWorld() + direction) != panel);
    };
    // Deep inside a mass these would be too dark to see.
    if (brush.burial() < 0.7F) {
        const Paint lit = scaled(paint, 1.16F);
        if (endsAt(step::up)) {
            brush.plate({{0, 1 - bevelWidth}, {1, 1}}, Coat::Detail, lit);
        }
        if (endsAt(step::left)) {
            brush.plate({{0, 0}, {bevelWidth, 1}}, Coat::Detail, lit);
        }
        drawFitting(brush, paint);
    }
    if (endsAt(step::down)) {
        brush.plate({{0, 0}, {1, seamWidth}}, Coat::Detail, brush.palette().seam);
    }
    if (endsAt(step::right)) {
        brush.plate({{1 - seamWidth, 0}, {1, 1}}, Coat::Detail, brush.palette().seam);
    }
}

} // namespace gantry
