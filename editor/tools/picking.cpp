#include "editor/tools/picking.h"

#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"

#include <tuple>

namespace gantry {
namespace {

/// Pixels by which a click may miss.
constexpr float slack = 2;

/// Of all that the pointer could take hold of in `pixels`.
template <class Visit>
void eachFootprint(const ToolContext& context, const Area& pixels, Visit visit) {
    const Stage& stage = context.level.stage();
    for (const Entity entity : shownEntities(context, pixels)) {
        if (!stage.isLocked(entity)) {
            visit(stage.idOf(entity), footprintOf(stage.world(), entity, context.sizes));
        }
    }
}

/// How far off it is at `pixel`, whose line of sight is `sight`, if it shows there.
std::optional<double> distanceAt(const View& view, glm::vec2 pixel, const SightLine& sight,
                                 const Footprint& footprint) {
    const glm::vec3 middle = middleOf(footprint);
    if (footprint.isMarker) {
        const bool isHit = view.seesPoint(middle) &&
                           footprint.onScreen(view).touches({pixel - slack, pixel + slack});
        return isHit ? std::optional(glm::dot(glm::dvec3(middle) - sight.origin, sight.direction))
                     : std::nullopt;
    }
    if (const auto distance = distanceTo(sight, footprint)) {
        return distance;
    }
    // A near miss gives way to a neighbour that is hit, but not to the scenery far behind.
    const double margin = slack / view.pixelsPerCellAt(middle);
    const auto distance = distanceTo(sight, footprint, margin);
    return distance ? std::optional(*distance + 0.25 + 4 * margin) : std::nullopt;
}

bool isBehindTerrain(const ToolContext& context, glm::vec2 pixel, float depth) {
    const Document& document = context.level.document();
    return std::ranges::any_of(document.layers, [&](const Layer& layer) {
        // Things at the layer's own depth stay within reach even when they are buried in it.
        const auto middle = static_cast<float>(layer.depth);
        return layer.visible && depth < middle - cellFront &&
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
    const SightLine sight = context.view.through(pixel);
    // Markers come first, then nearer things, then smaller things.
    std::vector<std::tuple<bool, double, float, EntityId>> hits;
    eachFootprint(context, {pixel, pixel}, [&](const EntityId& id, const Footprint& footprint) {
        const auto distance = distanceAt(context.view, pixel, sight, footprint);
        if (distance && (footprint.isMarker || !isBehindTerrain(context, pixel, footprint.depth))) {
            const glm::vec2 size = footprint.area.size();
            hits.emplace_back(!footprint.isMarker, *distance, size.x * size.y, id);
        }
    });
    std::ranges::sort(hits);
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
    eachFootprint(context, pixels, [&](const EntityId& id, const Footprint& footprint) {
        const glm::vec2 middle = context.view.toPixel(middleOf(footprint));
        if (pixels.touches({middle, middle}) && context.view.seesPoint(middleOf(footprint))) {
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
