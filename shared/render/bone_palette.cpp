#include "shared/render/bone_palette.h"

namespace gantry {

std::size_t BonePalette::add(const Rig& rig, std::span<const BakedBone> bones,
                             std::span<const glm::mat4> joints) {
    const std::size_t first = rows_.size();
    for (const BakedBone& bone : bones) {
        rows_.emplace_back(glm::transpose(rig.transformOf(bone, joints)));
    }
    return first;
}

void BonePalette::upload() {
    if (rows_.empty()) {
        return;
    }
    // As in instance.glsl.
    constexpr std::size_t bonesAcross = 256;
    const std::size_t lines = (rows_.size() + bonesAcross - 1) / bonesAcross;
    rows_.resize(lines * bonesAcross, glm::mat3x4(0));
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * bonesAcross, static_cast<GLsizei>(lines), 0,
                 GL_RGBA, GL_FLOAT, rows_.data());
    // ES counts a texture of floats as incomplete if it could be filtered.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void BonePalette::bind() const {
    glActiveTexture(GL_TEXTURE0 + textureUnit);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glActiveTexture(GL_TEXTURE0);
}

} // namespace gantry
