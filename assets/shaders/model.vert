#include "colour.glsl"
#include "vertex.glsl"
#include "instance.glsl"
#include "light.glsl"

out vec4 shade;

void main() {
    vec3 point = placedPosition();
    vec3 dye = toLinear(tint.rgb);
    vec3 lit = toLinear(colour.rgb) * dye * lightAt(point, placedNormal());
    vec3 shown = develop(lit, toLinear(glow) * dye, fogAt(point.z));
    shade = vec4(mix(shown, flash.rgb, flash.a), 1.0) * (colour.a * tint.a);
    gl_Position = projection * vec4(point, 1.0);
}
