#include "editor/ui/merge/conflict_marks.h"

#include "editor/merge/cell_runs.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/tools/paint_grid.h"
#include "editor/ui/merge/conflict_list.h"
#include "editor/ui/scene/strokes.h"

namespace gantry {
namespace {

std::vector<CellRun> disputedCells(const Conflict& conflict) {
    return conflict.kind == ConflictKind::Painted
               ? readRuns(conflict.subject().values.ours.value_or(Value()))
               : std::vector<CellRun>();
}

/// Where the view must be for the cells to be in its middle.
Area areaOfCells(const Layer& layer, const CellRange& cells) {
    const auto pair = [](const std::array<double, 2>& xy) { return glm::vec2(xy[0], xy[1]); };
    const glm::vec2 size = pair(layer.art.cellSize);
    const Area area{pair(layer.art.offset) + size * glm::vec2(cells.low.x, cells.low.y),
                    pair(layer.art.offset) + size * glm::vec2(cells.high.x + 1, cells.high.y + 1)};
    glm::vec2 centre = area.centre();
    for (const int axis : {0, 1}) {
        const float parallax = pair(layer.art.parallax)[axis];
        centre[axis] /= parallax == 0 ? 1 : parallax;
    }
    return {centre - area.size() / 2.0F, centre + area.size() / 2.0F};
}

/// In the world, if the conflict is over where an entity is and they have given it a place.
std::optional<glm::vec3> theirPlace(const OpenLevel& level, const Conflict& conflict) {
    const ResolvedEntity* entity = nullptr;
    std::optional<EntityId> parent;
    const ValueList* position = nullptr;
    if (conflict.kind != ConflictKind::Changed && conflict.kind != ConflictKind::Moved) {
        return std::nullopt;
    }
    for (const auto& [at, values] : conflict.parts) {
        const FieldAddress field = fieldAt(at).value_or(FieldAddress());
        if (field.component == "Transform" && field.field == "position" && values.theirs) {
            entity = level.resolved().find(entitiesOf(conflict).front());
            position = values.theirs->as<ValueList>();
        } else if (at.back() == "parent") {
            const auto* named = values.theirs ? values.theirs->as<std::string>() : nullptr;
            parent = named ? *named : EntityId();
        }
    }
    if (!entity || !position) {
        return std::nullopt;
    }
    glm::dvec3 local(0);
    for (int axis = 0; axis < 3 && axis < std::ssize(*position); ++axis) {
        local[axis] = (*position)[axis].number().value_or(0);
    }
    const ResolvedEntity* holder = level.resolved().find(parent.value_or(entity->parent));
    const Placement around = holder ? placementOf(level, holder->id) : Placement();
    return glm::vec3(around.position + around.scale * local);
}

std::optional<Area> areaOfConflict(const OpenLevel& level, const Conflict& conflict) {
    std::optional<Area> area;
    const auto include = [&](const Area& more) { area = area ? area->united(more) : more; };
    if (const Layer* layer = level.document().findLayer(layerOf(conflict))) {
        for (const CellRun& run : disputedCells(conflict)) {
            include(areaOfCells(*layer, run.cells));
        }
    }
    for (const EntityId& id : level.selection()) {
        const glm::vec2 place(placementOf(level, id).position);
        include({place, place});
    }
    if (const auto theirs = theirPlace(level, conflict)) {
        include({glm::vec2(*theirs), glm::vec2(*theirs)});
    }
    return area;
}

void paintDisputedCells(QPainter& painter, Editor& editor, const Conflict& conflict,
                        bool isCurrent) {
    for (const CellRun& run : disputedCells(conflict)) {
        if (const auto corners = cornersOf(editor.toolContext(), run.cells)) {
            QPolygonF shape;
            for (const glm::vec2& corner : *corners) {
                shape << toQt(corner);
            }
            if (shape.boundingRect().intersects({{}, toQt(editor.view().size)})) {
                painter.setPen(QPen(QColor(sceneColours::warning), isCurrent ? 2 : 1));
                painter.setBrush(faded(sceneColours::warning, isCurrent ? 70 : 40));
                painter.drawPolygon(shape);
            }
        }
    }
}

void paintTheirPlace(QPainter& painter, Editor& editor, const Conflict& conflict) {
    const std::optional<glm::vec3> theirs = theirPlace(editor.level(), conflict);
    if (!theirs) {
        return;
    }
    const View& view = editor.view();
    const glm::vec3 mine(placementOf(editor.level(), entitiesOf(conflict).front()).position);
    if (!view.seesPoint(mine) || !view.seesPoint(*theirs)) {
        return;
    }
    const QPointF end = toQt(view.toPixel(*theirs));
    paintArrow(painter, {toQt(view.toPixel(mine)), end}, sceneColours::warning);
    QRectF tag(0, 0, 52, 20);
    tag.moveCenter(end - QPointF(0, 20));
    outline(painter, tag.toRect(), sceneColours::warning, 1, faded(shadeColour, 220));
    painter.setPen(QColor(sceneColours::warning));
    painter.drawText(tag, Qt::AlignCenter, "Theirs");
}

} // namespace

void showInScene(Editor& editor, const Conflict& conflict) {
    OpenLevel& level = editor.level();
    level.select(entitiesOf(conflict));
    if (const Layer* layer = level.document().findLayer(layerOf(conflict))) {
        level.activateLayer(layer->id);
    }
    // With enough around it to tell where in the level this is.
    const glm::vec2 margin(5, 4);
    if (const std::optional<Area> area = areaOfConflict(level, conflict)) {
        editor.changeView(
            [&](View& view) { view = view.framing({area->min - margin, area->max + margin}); });
    }
}

void paintConflictMarks(QPainter& painter, Editor& editor) {
    const ConflictList& list = conflictListOf(editor);
    const Layer* active = editor.level().activeLayer();
    for (std::size_t index = 0; index < list.items().size(); ++index) {
        const Conflict& conflict = list.items()[index].conflict;
        painter.save();
        if (active && active->id == layerOf(conflict)) {
            paintDisputedCells(painter, editor, conflict, list.current() == index);
        } else if (list.current() == index) {
            paintTheirPlace(painter, editor, conflict);
        }
        painter.restore();
    }
}

} // namespace gantry
