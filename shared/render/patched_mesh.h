#pragma once

#include "shared/render/frame_stats.h"
#include "shared/render/gl/mesh.h"

#include <functional>
#include <vector>

namespace gantry {

/// A mesh that is culled in small patches. A software renderer spends nearly as long on a triangle
/// that is hidden or out of view as on one that shows.
class PatchedMesh {
public:
    /// A patch is triangles that follow each other and fit within `patchSide` in x and y, or within
    /// the first of them if that is larger.
    PatchedMesh(Geometry geometry, float patchSide);

    std::size_t bytes() const;
    /// Draws the patches whose boxes pass `isSeen`, in their order and in one call.
    void draw(const std::function<bool(const Bounds&)>& isSeen, FrameStats& stats) const;

private:
    struct Patch {
        Bounds box;
        std::size_t indexCount;
    };

    gl::Mesh mesh_;
    std::vector<std::uint32_t> indices_;
    std::vector<Patch> patches_;
};

} // namespace gantry
