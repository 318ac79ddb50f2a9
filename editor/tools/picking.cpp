#include "editor/tools/picking.h"

#include <tuple>

namespace gantry {
namespace {

template <class Visit>
void eachShown(const ToolContext& context, Visit visit) {
    const Stage& stage = context.level.stage();
    stage.world().each<Transform>([&](Entity entity, const Transform&) {
        const Footprint footprint = footprintOf(stage.world(), entity, context.sizes);
        if (context.view.sees(footprint.depth)) {
            visit(stage.idOf(entity), footprint);
        }
    });
}

bool isBehindTerrain(const ToolContext& context, glm::vec2 pixel, float depth) {
    const Document& document = context.level.document();
    return std::ranges::any_of(document.layers, [&](const Layer& layer) {
        // Things at the layer's own depth stay within reach even when they are buried in it.
        const auto middle = static_cast<float>(layer.depth);
        return depth < middle - cellFront &&
               document.cellsOf(layer.id).at(cellAt(context.view, pixel, middle + cellFront)) ==
                   Cell::Solid;
    });
}

const EntityId& selectable(const OpenLevel& level, const EntityId& id) {
    return level.isSelected(id) ? id : level.resolved().find(id)->owner;
}

} // namespace

EntityId pickEntity(const ToolContext& context, glm::vec2 pixel) {
    const std::vector<EntityId> all = pickAll(context, pixel);
    return all.empty() ? EntityId() : all.front();
}

std::vector<EntityId> pickAll(const ToolContext& context, glm::vec2 pixel) {
    constexpr float slack = 2;
    const Area near{pixel - slack, pixel + slack};
    // Markers come first, then nearer things, hits on the front face and smaller things.
    std::vector<std::tuple<bool, float, bool, float, EntityId>> hits;
    eachShown(context, [&](const EntityId& id, const Footprint& footprint) {
        const Area area = footprint.onScreen(context.view);
        if (footprint.silhouette(context.view).touches(near) &&
            (footprint.isMarker || !isBehindTerrain(context, pixel, footprint.depth))) {
            hits.emplace_back(footprint.isMarker, footprint.depth, area.touches({pixel, pixel}),
                              -area.size().x * area.size().y, id);
        }
    });
    std::ranges::sort(hits, std::greater{});
    std::vector<EntityId> ids;
    std::set<EntityId> seen;
    for (const auto& hit : hits) {
        if (const EntityId& id = selectable(context.level, std::get<EntityId>(hit));
            seen.insert(id).second) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<EntityId> pickEntities(const ToolContext& context, const Area& pixels) {
    std::vector<EntityId> found;
    eachShown(context, [&](const EntityId& id, const Footprint& footprint) {
        const glm::vec2 middle = footprint.onScreen(context.view).centre();
        if (pixels.touches({middle, middle})) {
            found.push_back(context.level.resolved().find(id)->owner);
        }
    });
    return found;
}

float gridDepth(const OpenLevel& level) {
    const Layer* layer = level.activeLayer();
    return cellFront + (layer ? static_cast<float>(layer->depth) : 0);
}

GridPoint cellAt(const View& view, glm::vec2 pixel, float depth) {
    constexpr float beyondTheWorld = worldReach + 1;
    const glm::vec2 cell =
        glm::floor(glm::clamp(view.toPlane(pixel, depth), -beyondTheWorld, beyondTheWorld));
    return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
}

} // namespace gantry
