// The layout of Instance in mesh.h.

layout(location = 5) in mat3 basis;
layout(location = 8) in vec3 offset;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 flash;

vec3 placedPosition() {
    return basis * position + offset;
}

// The cofactor matrix suits any scale, even zero on one axis. Mirroring turns it inside out.
vec3 placedNormal() {
    mat3 cofactor = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]),
                         cross(basis[0], basis[1]));
    vec3 turned = cofactor * normal * (dot(basis[0], cofactor[0]) < 0.0 ? -1.0 : 1.0);
    return turned * inversesqrt(max(dot(turned, turned), 1e-30));
}
