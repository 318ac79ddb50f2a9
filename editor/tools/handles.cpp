#include "editor/tools/handles.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/readout.h"
#include "editor/tools/shown_stage.h"
#include "shared/sim/bodies.h"

namespace gantry {
namespace {

/// Pixels from a handle's middle within which it is gripped.
constexpr float grip = 7;
/// A shape that is smaller on screen than this has no handles, so that its entity can be dragged.
constexpr float smallestShape = 30;

glm::dvec2 pointOf(const Value& value) {
    const ValueList& axes = *value.as<ValueList>();
    return {axes[0].number().value_or(0), axes[1].number().value_or(0)};
}

/// The selected entity, as it is when this is made.
struct Subject {
    explicit Subject(const OpenLevel& level)
        : entity(*level.resolved().find(level.selection().front())) {
        const Transform& transform =
            *level.stage().world().get<Transform>(level.stage().find(entity.id));
        centre = {shortestDecimal(transform.position.x), shortestDecimal(transform.position.y)};
        scale = glm::abs(
            glm::dvec2(shortestDecimal(transform.scale.x), shortestDecimal(transform.scale.y)));
        depth = transform.position.z.toFloat() + cellFront;
    }

    ResolvedEntity entity;
    glm::dvec2 centre;
    glm::dvec2 scale;
    float depth;
};

/// The middle of a stretch of a path, or further along it if that would cover an arrow of the
/// gizmo.
glm::vec2 clearOfGizmo(const ToolContext& context, glm::vec2 from, glm::vec2 to) {
    const std::optional<Gizmo> gizmo = gizmoOf(context, GizmoKind::Move);
    glm::vec2 pixel = (from + to) / 2.0F;
    while (gizmo && pickGrip(*gizmo, pixel) && glm::distance(pixel, to) > 3 * grip) {
        pixel += glm::normalize(to - from) * grip;
    }
    return pixel;
}

void addHandles(const ToolContext& context, const Subject& subject, const ComponentType& type,
                const Field& field, std::vector<Handle>& handles) {
    const View& view = context.view;
    const auto pixelOf = [&](glm::dvec2 point) { return view.toPixel({point, subject.depth}); };
    const Value value = fieldValue(subject.entity, type, field);
    if (field.kind == FieldKind::Vec2 && field.name == "size") {
        const glm::dvec2 half = pointOf(value) * subject.scale / 2.0;
        if (std::max(half.x, half.y) * 2 * view.pixelsPerCellAt({subject.centre, subject.depth}) <
                smallestShape ||
            std::min(subject.scale.x, subject.scale.y) == 0) {
            return;
        }
        for (const glm::dvec2& side : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            handles.push_back({HandleKind::Corner, pixelOf(subject.centre + half * side), &type,
                               &field, 0, side});
        }
    } else if (field.kind == FieldKind::Vec2 && field.name.starts_with("bounds")) {
        handles.push_back({HandleKind::WorldPoint, pixelOf(pointOf(value)), &type, &field});
    } else if (field.kind == FieldKind::List && field.item().kind == FieldKind::Vec2) {
        const ValueList& points = *value.as<ValueList>();
        glm::vec2 last = pixelOf(subject.centre);
        glm::vec2 onward(1, 0);
        for (std::size_t index = 0; index < points.size(); ++index) {
            const glm::vec2 pixel = pixelOf(subject.centre + pointOf(points[index]));
            handles.push_back({HandleKind::PathPoint, pixel, &type, &field, index});
            if (glm::distance(last, pixel) > 2 * smallestShape) {
                handles.push_back({HandleKind::NewPathPoint, clearOfGizmo(context, last, pixel),
                                   &type, &field, index});
                onward = glm::normalize(pixel - last);
            }
            last = pixel;
        }
        handles.push_back({HandleKind::NewPathPoint, last + onward * smallestShape, &type, &field,
                           points.size()});
    }
}

class HandleGesture final : public Gesture {
public:
    HandleGesture(const ToolContext& context, const Handle& handle)
        : context_(context), handle_(handle), subject_(context.level),
          before_(fieldValue(subject_.entity, *handle.type, *handle.field)),
          starts_(startMove(context.level, context.level.selection())),
          edit_(context.level, handle.kind == HandleKind::Corner ? "Resize" : "Move point") {}

    void update(const Pointer& pointer) override {
        const glm::dvec2 at = context_.view.toPlane(pointer.pixel, subject_.depth);
        edit_.restart();
        if (handle_.kind == HandleKind::Corner) {
            resize(at, pointer);
        } else if (handle_.kind == HandleKind::WorldPoint) {
            set(valueOf(snapped(at, pointer)));
        } else {
            ValueList points = *before_.as<ValueList>();
            if (handle_.kind == HandleKind::NewPathPoint) {
                points.emplace(points.begin() + static_cast<std::ptrdiff_t>(handle_.index));
            }
            // From the entity, so that a lift which is level with a floor stays so.
            points[handle_.index] = valueOf(snapped(at - subject_.centre, pointer));
            set(std::move(points));
        }
        edit_.publish();
    }

    void finish() override { edit_.commit(); }

    std::string readout() const override {
        return handle_.kind == HandleKind::Corner
                   ? fmt::format("{} × {}", readable(latest_.x), readable(latest_.y))
                   : fmt::format("x {}   y {}", readable(latest_.x), readable(latest_.y));
    }

private:
    glm::dvec2 snapped(glm::dvec2 point, const Pointer& pointer) const {
        return {context_.snap.apply(point.x, pointer), context_.snap.apply(point.y, pointer)};
    }

    /// Keeps it to the field's range, and notes it for the readout.
    Value valueOf(glm::dvec2 point) {
        const FieldNotes& notes = handle_.field->notes;
        latest_ = glm::clamp(glm::round(point * 1e4) / 1e4, notes.min, notes.max);
        return ValueList{latest_.x, latest_.y};
    }

    void set(Value value) {
        setField(edit_, subject_.entity.id, handle_.type->name, handle_.field->name,
                 std::move(value));
    }

    void resize(glm::dvec2 at, const Pointer& pointer) {
        constexpr double thinnest = 0.125;
        const Record& components = subject_.entity.components;
        if (components.contains("Model") || components.contains("Sprite")) {
            set(valueOf(
                glm::max(snapped((at - subject_.centre) * handle_.side * 2.0, pointer), thinnest) /
                subject_.scale));
            return;
        }
        const glm::dvec2 fixed =
            subject_.centre - pointOf(before_) * subject_.scale * handle_.side / 2.0;
        const glm::dvec2 size = glm::max((snapped(at, pointer) - fixed) * handle_.side, thinnest);
        set(valueOf(size / subject_.scale));
        moveEntities(edit_, starts_, fixed + size * handle_.side / 2.0 - subject_.centre);
    }

    ToolContext context_;
    Handle handle_;
    Subject subject_;
    Value before_;
    std::vector<MoveStart> starts_;
    Transaction edit_;
    glm::dvec2 latest_{0};
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context) {
    std::vector<Handle> handles;
    if (context.level.selection().size() != 1 ||
        !isWithinReach(context.level, context.level.selection().front())) {
        return handles;
    }
    const Subject subject(context.level);
    for (const Member& component : subject.entity.components) {
        const ComponentType* type = context.level.registry().find(component.name);
        for (const Field& field : type ? std::span(type->fields) : std::span<const Field>()) {
            if (field.notes.unit == "cells" && !field.notes.state &&
                context.view.seesPoint({subject.centre, subject.depth})) {
                addHandles(context, subject, *type, field, handles);
            }
        }
    }
    return handles;
}

std::optional<Handle> pickHandle(const ToolContext& context, glm::vec2 pixel) {
    const std::vector<Handle> handles = handlesOf(context);
    const auto distanceTo = [&](const Handle& handle) {
        return glm::distance(handle.pixel, pixel);
    };
    const auto nearest = std::ranges::min_element(handles, {}, distanceTo);
    return nearest != handles.end() && distanceTo(*nearest) <= grip ? std::optional(*nearest)
                                                                    : std::nullopt;
}

std::unique_ptr<Gesture> beginHandleDrag(const ToolContext& context, const Handle& handle) {
    return std::make_unique<HandleGesture>(context, handle);
}

} // namespace gantry
