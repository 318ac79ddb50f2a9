#include "colour.glsl"
#include "vertex.glsl"
#include "light.glsl"

// Whole cells in x and y, so the sum below is exact and neighbouring chunks meet without a crack.
uniform vec3 corner;

out vec4 shade;

void main() {
    vec3 point = position + corner;
    // A layer behind is dimmed as well as fogged, or its bright edges would look like floors.
    float clearness = 1.0 - fogAt(corner.z);
    vec3 lit = toLinear(colour.rgb) * lightAt(point, normalize(normal)) * clearness;
    shade = vec4(develop(lit, toLinear(glow) * clearness, fogAt(point.z)), 1.0);
    gl_Position = projection * vec4(point, 1.0);
}
