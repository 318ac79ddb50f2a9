// The layout of Instance in mesh.h.

layout(location = 5) in mat3 basis;
layout(location = 8) in vec3 offset;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 flash;

#ifdef SKINNED
layout(location = 11) in float firstBone;
// The layout of BakedBinding.
layout(location = 12) in uvec4 bones;
layout(location = 13) in vec4 weights;

// As BonePalette fills it: three rows of a matrix for each bone, and 256 bones in a line.
uniform sampler2D boneTexture;

mat3x4 boneRows(uint bone) {
    int index = int(firstBone) + int(bone);
    ivec2 at = ivec2(index % 256 * 3, index / 256);
    return mat3x4(texelFetch(boneTexture, at, 0), texelFetch(boneTexture, at + ivec2(1, 0), 0),
                  texelFetch(boneTexture, at + ivec2(2, 0), 0));
}

// From the vertex's own space to the world.
mat4x3 placing() {
    mat4x3 whole = basis * transpose(boneRows(bones.x) * weights.x + boneRows(bones.y) * weights.y +
                                     boneRows(bones.z) * weights.z + boneRows(bones.w) * weights.w);
    whole[3] += offset;
    return whole;
}
#else
mat4x3 placing() {
    return mat4x3(basis[0], basis[1], basis[2], offset);
}
#endif

vec3 placedPosition() {
    mat4x3 whole = placing();
    return mat3(whole) * position + whole[3];
}

// The cofactor matrix suits any scale, even zero on one axis. Mirroring turns it inside out.
vec3 placedNormal() {
    mat3 axes = mat3(placing());
    mat3 cofactor = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 turned = cofactor * normal * (dot(axes[0], cofactor[0]) < 0.0 ? -1.0 : 1.0);
    return turned * inversesqrt(max(dot(turned, turned), 1e-30));
}
