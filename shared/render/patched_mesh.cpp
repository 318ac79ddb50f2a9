#include "shared/render/patched_mesh.h"

#include <algorithm>
#include <span>
#include <utility>

namespace gantry {

PatchedMesh::PatchedMesh(Geometry geometry, float patchSide)
    : mesh_(geometry), indices_(std::move(geometry.indices)) {
    glm::vec2 room(0);
    for (std::size_t first = 0; first < indices_.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return geometry.vertices[indices_[first + index]].position;
        };
        const Bounds box{glm::min(corner(0), glm::min(corner(1), corner(2))),
                         glm::max(corner(0), glm::max(corner(1), corner(2)))};
        const Bounds grown = patches_.empty() ? box : patches_.back().box.united(box);
        if (!patches_.empty() && glm::all(glm::lessThanEqual(grown.area().size(), room))) {
            patches_.back() = {grown, patches_.back().indexCount + 3};
        } else {
            patches_.push_back({box, 3});
            room = glm::max(box.area().size(), patchSide);
        }
    }
    if (patches_.size() == 1) {
        // It is drawn whole or not at all.
        indices_ = std::vector<std::uint32_t>();
    }
}

std::size_t PatchedMesh::bytes() const {
    return mesh_.bytes() + std::span(indices_).size_bytes() + std::span(patches_).size_bytes();
}

void PatchedMesh::draw(const std::function<bool(const Bounds&)>& isSeen, FrameStats& stats) const {
    if (!patches_.empty() && std::ranges::all_of(patches_, isSeen, &Patch::box)) {
        mesh_.draw();
        ++stats.drawCalls;
        return;
    }
    std::vector<std::uint32_t> seen;
    for (std::size_t first = 0; const Patch& patch : patches_) {
        if (isSeen(patch.box)) {
            const auto own = std::span(indices_).subspan(first, patch.indexCount);
            seen.insert(seen.end(), own.begin(), own.end());
        }
        first += patch.indexCount;
    }
    if (!seen.empty()) {
        mesh_.draw(seen);
        ++stats.drawCalls;
    }
}

} // namespace gantry
