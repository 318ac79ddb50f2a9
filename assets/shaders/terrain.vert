#include "colour.glsl"
#include "vertex.glsl"
#include "light.glsl"

// Whole cells in x and y, so the sum below is exact and neighbouring chunks meet without a crack.
uniform vec3 corner;

out vec4 shade;

void main() {
    vec3 point = position + corner;
    vec3 lit = toLinear(colour.rgb) * lightAt(point, normalize(normal));
    shade = vec4(develop(lit, toLinear(glow), fogAt(point.z)), 1.0);
    gl_Position = projection * vec4(point, 1.0);
}
