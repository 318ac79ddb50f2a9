#pragma once

#include "shared/asset/rig.h"
#include "shared/render/gl/object.h"

#include <span>
#include <vector>

namespace gantry {

/// The bones of every posed skin in one picture, in a texture that instance.glsl reads. Unlike
/// uniforms it has room for any number, so all copies of a skin can share a call.
class BonePalette {
public:
    static constexpr int textureUnit = 2;

    void clear() { rows_.clear(); }
    /// Adds `bones` as they are in a pose of `joints`. Gives the number of the first.
    std::size_t add(const Rig& rig, std::span<const BakedBone> bones,
                    std::span<const glm::mat4> joints);
    void upload();
    void bind() const;

private:
    std::vector<glm::mat3x4> rows_; ///< The top three of each bone's matrix.
    gl::Texture texture_;
};

} // namespace gantry
