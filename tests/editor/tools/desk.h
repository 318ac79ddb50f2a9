#pragma once

#include "editor/tools/picking.h"
#include "editor/tools/select_tool.h"
#include "tests/support/edited_level.h"

namespace gantry::test {

/// Every look is a unit cube here, so that no asset is loaded.
template <class Look>
Footprint unitCube(const Look& look) {
    const glm::vec2 middle(look.pose.position);
    const glm::vec2 half = glm::abs(glm::vec2(look.pose.scale)) / 2.0F;
    return {{middle - half, middle + half}, look.pose.position.z + cellFront, 1};
}

struct Desk : EditedLevel {
    using EditedLevel::EditedLevel;

    ToolContext context() { return {level, view, sizes, snap, index}; }
    Pointer at(float x, float y, bool shift = false) const {
        return {view.toPixel({x, y, gridDepth(level)}), shift};
    }
    static void drag(std::unique_ptr<Gesture> gesture, std::initializer_list<Pointer> path) {
        for (const Pointer& pointer : path) {
            gesture->update(pointer);
        }
        gesture->finish();
    }
    void click(const Pointer& pointer) { drag(beginSelect(context(), pointer), {}); }
    Value position(const EntityId& id) const {
        return *recordOf(id).components.findRecord("Transform")->find("position");
    }

    Value valueOf(const EntityId& id, const char* component, const char* field) const {
        return *componentsOf(id).findRecord(component)->find(field);
    }

    View view{.centre = {4, 3}};
    LookSizes sizes{unitCube<ModelDraw>, unitCube<SpriteDraw>};
    Snap snap;
    StageIndex index;
};

inline Document twoCrates() {
    return withEntities(R"(
        {"id": "a", "prefab": "builtin:crate", "components": {"Transform": {"position": [1.5, 1.5, 0]}}},
        {"id": "b", "prefab": "builtin:crate", "components": {"Transform": {"position": [5.5, 1.5, 0]}}},
        {"id": "sky", "prefab": "builtin:tower", "components": {"Transform": {"position": [0, 0, -9], "scale": [90, 90, 1]}}})");
}

} // namespace gantry::test
