#pragma once

#include "shared/asset/baked_model.h"
#include "shared/render/gl/program.h"
#include "shared/scene/view.h"

#include <array>

namespace gantry {

/// A viewpoint as the passes use it. It works relative to an origin near what it looks at, which
/// keeps floats precise at the world's edge.
class Viewpoint {
public:
    /// The origin is the corner of the cell at the view's centre.
    explicit Viewpoint(const View& view);
    /// A flat view of `subject`, turned by `turn`, that it just fits when the picture is square.
    static Viewpoint portrait(const Bounds& subject, const glm::mat3& turn);

    glm::vec3 origin() const { return origin_; }
    /// `box` is relative to the origin. A box just outside a corner of the view may pass.
    bool sees(const Bounds& box) const;
    /// From the screen's right, up and towards the viewer, to the level's axes.
    const glm::mat3& turn() const { return turn_; }
    /// Greater for a point that is nearer.
    float nearness(glm::vec3 point) const { return glm::dot(point, turn_[2]); }
    /// Of what stands upright at `point`. It is 0 in a turned view, where that has no one scale.
    float pixelsPerCellAt(glm::vec3 point) const;
    /// The nearest point at the same depth that is at a corner of a pixel. The view must be
    /// upright.
    glm::vec3 snapped(glm::vec3 point) const;
    /// Puts `program` in use, with this camera's uniforms.
    void aim(const gl::Program& program) const;

private:
    Viewpoint(glm::vec3 origin, const glm::mat4& projection, glm::vec3 eye,
              const glm::mat3& turn = glm::mat3(1));

    glm::vec3 origin_;
    glm::mat4 projection_;
    glm::vec3 eye_;
    glm::mat3 turn_;
    glm::vec2 uprightSize_{0};        ///< Of the picture, unless the view is turned.
    std::array<glm::vec4, 6> planes_; ///< Of the frustum, facing inwards.
};

} // namespace gantry
