#include "editor/tools/gizmo_drags.h"

#include "editor/model/entity_edits.h"
#include "editor/tools/readout.h"
#include "editor/tools/shown_stage.h"
#include "editor/tools/transforming.h"

#include <algorithm>

namespace gantry {
namespace {

/// How far from `origin` along a level axis the pointer is, in cells. Nothing once it is past the
/// point where the axis vanishes.
std::optional<double> alongAxis(const View& view, const Gizmo& gizmo, int axis, glm::vec2 pixel) {
    const glm::vec2 middle = view.toPixel(gizmo.pivot);
    const glm::vec2 way = glm::normalize(gizmo.axes[axis]);
    // From the nearest pixel of the axis, whose line of sight meets it.
    const SightLine sight = view.through(middle + way * glm::dot(pixel - middle, way));
    const glm::dvec3 apart = sight.origin - glm::dvec3(gizmo.pivot);
    const double cosine = sight.direction[axis];
    const double ahead = (cosine * apart[axis] - glm::dot(apart, sight.direction)) /
                         std::max(1 - cosine * cosine, 1e-9);
    return ahead > 0 ? std::optional(apart[axis] + cosine * ahead) : std::nullopt;
}

class MoveGesture final : public Gesture {
public:
    /// `travelTo` says how far a pixel is from the press, in cells. Only `axes` move.
    using Travel = std::function<std::optional<glm::dvec3>(glm::vec2 pixel)>;

    MoveGesture(const ToolContext& context, const EntityId& held, const Pointer& pressed,
                glm::bvec3 axes, Travel travelTo)
        : context_(context), moved_(movableSelection(context.level)), axes_(axes),
          travelTo_(std::move(travelTo)), edit_(context.level, pressed.alt ? "Copy" : "Move") {
        const Stage& stage = context.level.stage();
        start_ = placementOf(context.level, held).position;
        anchor_ = {anchorOf(stage.world(), stage.find(held), context.sizes), start_.z};
        if (pressed.alt) {
            makeCopies();
        }
        originals_ = originalsOf(context.level, moved_);
    }

    void update(const Pointer& pointer) override {
        const std::optional<glm::dvec3> travel = travelTo_(pointer.pixel);
        if (!travel) {
            return;
        }
        const glm::dvec3 far = glm::abs(*travel);
        for (const int axis : {0, 1, 2}) {
            const bool isHeld = pointer.shift && far[axis] < std::max({far.x, far.y, far.z});
            const double snapped = context_.snap.apply(anchor_[axis] + (*travel)[axis], pointer);
            // The anchor came through fixed point, whose rounding must not reach the file.
            offset_[axis] =
                isHeld || !axes_[axis] ? 0 : std::round((snapped - anchor_[axis]) * 1e4) / 1e4;
        }
        edit_.restart();
        for (const auto& [id, record] : copies_) {
            edit_.entity(id) = record;
        }
        moveBy(edit_, originals_, offset_);
        edit_.publish();
    }

    void finish() override {
        if (edit_.commit() && !copies_.empty()) {
            context_.level.select(moved_);
        }
    }

    std::string readout() const override {
        const auto of = [&](int axis) {
            return fmt::format("{} {} ({}{})", axisNames[axis],
                               readable(start_[axis] + offset_[axis]), offset_[axis] < 0 ? "" : "+",
                               readable(offset_[axis]));
        };
        if (axes_.x && axes_.y) {
            return of(0) + "   " + of(1);
        }
        return of(axes_.x ? 0 : axes_.y ? 1 : 2);
    }

private:
    void makeCopies() {
        moved_ = duplicateEntities(edit_, moved_);
        edit_.publish();
        for (const ResolvedEntity* copy : context_.level.resolved().withDescendants(moved_)) {
            if (const EntityRecord* record = edit_.document().findEntity(copy->id)) {
                copies_.emplace(copy->id, *record);
            }
        }
    }

    ToolContext context_;
    std::vector<EntityId> moved_;
    glm::bvec3 axes_;
    Travel travelTo_;
    std::map<EntityId, EntityRecord> copies_; ///< As they were made, to put back after a restart.
    std::vector<Original> originals_;
    Transaction edit_;
    glm::dvec3 start_{0}; ///< Of the entity that is held, as is `anchor_`.
    glm::dvec3 anchor_{0};
    glm::dvec3 offset_{0};
};

/// What turning and sizing share: they read the pointer's place relative to the gizmo's middle.
class PivotGesture : public Gesture {
public:
    PivotGesture(const ToolContext& context, const Gizmo& gizmo, const Pointer& pressed)
        : context_(context), pivot_(gizmo.pivot), pressed_(pressed.pixel - gizmo.middle),
          originals_(originalsOf(context.level, movableSelection(context.level))),
          edit_(context.level, gizmo.kind == GizmoKind::Rotate ? "Rotate" : "Scale") {}

    void update(const Pointer& pointer) final {
        edit_.restart();
        apply(edit_, originals_, pressed_, pointer.pixel - context_.view.toPixel(pivot_),
              context_.snap.enabled != pointer.control);
        edit_.publish();
    }

    void finish() final { edit_.commit(); }

private:
    virtual void apply(Transaction& edit, std::span<const Original> originals, glm::vec2 from,
                       glm::vec2 to, bool snaps) = 0;

    ToolContext context_;
    glm::vec3 pivot_;
    glm::vec2 pressed_;
    std::vector<Original> originals_;
    Transaction edit_;
};

class RotateGesture final : public PivotGesture {
public:
    RotateGesture(const ToolContext& context, const Gizmo& gizmo, int axis, const Pointer& pressed)
        : PivotGesture(context, gizmo, pressed), axis_(axis),
          toRing_(glm::inverse(ringOnScreen(gizmo, axis))) {}

    std::string readout() const override {
        return fmt::format("{}° about {}", readable(degrees_), axisNames[axis_]);
    }

private:
    void apply(Transaction& edit, std::span<const Original> originals, glm::vec2 from, glm::vec2 to,
               bool snaps) override {
        const double step = snaps ? 15 : 1;
        const double swept = degreesOf(toRing_ * to) - degreesOf(toRing_ * from);
        degrees_ = std::round(std::remainder(swept, 360) / step) * step;
        rotateBy(edit, originals, axis_, degrees_);
    }

    int axis_;
    glm::mat2 toRing_;
    double degrees_ = 0;
};

class ScaleGesture final : public PivotGesture {
public:
    ScaleGesture(const ToolContext& context, const Gizmo& gizmo, Grip grip, const Pointer& pressed)
        : PivotGesture(context, gizmo, pressed), grip_(grip),
          way_(glm::normalize(grip == Grip::Middle ? glm::vec2(1, -1)
                                                   : gizmo.axes[static_cast<int>(grip)])) {}

    std::string readout() const override {
        const std::string factor = "× " + readable(factor_);
        return grip_ == Grip::Middle
                   ? factor
                   : fmt::format("{} {}", axisNames[static_cast<int>(grip_)], factor);
    }

private:
    /// The length of an arrow doubles it, wherever along the arrow it was taken hold of.
    void apply(Transaction& edit, std::span<const Original> originals, glm::vec2 from, glm::vec2 to,
               bool snaps) override {
        const double step = snaps ? 0.25 : 0.01;
        const double wanted = 1 + glm::dot(to - from, way_) / gizmoReach;
        factor_ = std::max(std::round(wanted / step), 1.0) * step;
        glm::dvec3 factors(grip_ == Grip::Middle ? factor_ : 1);
        if (grip_ != Grip::Middle) {
            factors[static_cast<int>(grip_)] = factor_;
        }
        scaleBy(edit, originals, factors);
    }

    Grip grip_;
    glm::vec2 way_; ///< On screen, in which it grows.
    double factor_ = 1;
};

std::unique_ptr<Gesture> beginMoveInPlane(const ToolContext& context, const EntityId& held,
                                          const Pointer& pressed, float depth) {
    const View& view = context.view;
    const glm::dvec2 from = view.toPlane(pressed.pixel, depth);
    return std::make_unique<MoveGesture>(context, held, pressed, glm::bvec3(true, true, false),
                                         [&view, from, depth](glm::vec2 pixel) {
                                             return glm::dvec3(
                                                 glm::dvec2(view.toPlane(pixel, depth)) - from, 0);
                                         });
}

std::unique_ptr<Gesture> beginMoveAlong(const ToolContext& context, const EntityId& held,
                                        const Pointer& pressed, const Gizmo& gizmo, int axis) {
    const View& view = context.view;
    const double from = alongAxis(view, gizmo, axis, pressed.pixel).value_or(0);
    const glm::dvec3 unit = glm::dmat3(1)[axis];
    return std::make_unique<MoveGesture>(
        context, held, pressed, glm::bvec3(unit),
        [&view, gizmo, axis, from, unit](glm::vec2 pixel) {
            const std::optional<double> to = alongAxis(view, gizmo, axis, pixel);
            return to ? std::optional(unit * (*to - from)) : std::nullopt;
        });
}

} // namespace

std::unique_ptr<Gesture> beginMove(const ToolContext& context, const EntityId& held,
                                   const Pointer& pressed) {
    const Stage& stage = context.level.stage();
    return beginMoveInPlane(context, held, pressed,
                            footprintOf(stage.world(), stage.find(held), context.sizes).depth);
}

std::unique_ptr<Gesture> beginGizmoDrag(const ToolContext& context, const Gizmo& gizmo, Grip grip,
                                        const Pointer& pressed) {
    const int axis = static_cast<int>(grip);
    if (gizmo.kind == GizmoKind::Rotate) {
        return std::make_unique<RotateGesture>(context, gizmo, axis, pressed);
    }
    if (gizmo.kind == GizmoKind::Scale) {
        return std::make_unique<ScaleGesture>(context, gizmo, grip, pressed);
    }
    const EntityId held = movableSelection(context.level).front();
    return grip == Grip::Middle ? beginMoveInPlane(context, held, pressed, gizmo.pivot.z)
                                : beginMoveAlong(context, held, pressed, gizmo, axis);
}

} // namespace gantry
