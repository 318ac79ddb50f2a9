#include "colour.glsl"
#include "vertex.glsl"
#include "light.glsl"

// Whole cells in x and y, so the sum below is exact and neighbouring chunks meet without a crack.
uniform vec3 corner;
uniform float opacity;

out vec4 shade;

void main() {
    vec3 point = position + corner;
    // A layer behind is dimmed as well as fogged, or its bright edges would look like floors.
    float clearness = 1.0 - fogAt(corner.z);
    vec3 facing = normalize(normal);
    vec3 paint = toLinear(colour.rgb);
    // Cool paint would turn a warm lamp's light grey, so lamps see it with less of its hue.
    vec3 pale = mix(paint, vec3(max(paint.r, max(paint.g, paint.b))), 0.7);
    vec3 lit = paint * distantLightAt(point, facing) + pale * nearLightAt(point, facing);
    shade = vec4(develop(lit * clearness, toLinear(glow) * clearness, fogAt(point.z)), 1.0);
    shade *= opacity;
    gl_Position = projection * vec4(point, 1.0);
}
