#pragma once

#include "editor/tools/footprint.h"

namespace gantry {

/// One prefab, set up by itself: for its thumbnail, and for the ghost that shows where it will go.
class Specimen {
public:
    Specimen(std::string reference, Prefabs& prefabs);

    const std::string& reference() const { return reference_; }
    const ResolvedEntity& root() const { return *resolved_.find(std::string(rootId)); }
    std::string name() const;

    const World& world() const { return stage_.world(); }
    Entity entity() const { return stage_.find(root().id); }
    /// Of the root, as the prefab has it. Scenery keeps this depth when it is placed.
    glm::vec3 position() const { return toGlm(world().get<Transform>(entity())->position); }

    /// Adds its looks to `list`, moved so that the root is at `at`.
    void draw(glm::vec3 at, std::uint8_t opacity, DrawList& list) const;

private:
    static constexpr std::string_view rootId = "specimen";

    std::string reference_;
    ResolvedLevel resolved_;
    Stage stage_;
};

} // namespace gantry
