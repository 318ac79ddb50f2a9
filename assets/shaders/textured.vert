#include "colour.glsl"
#include "vertex.glsl"
#include "instance.glsl"
#include "light.glsl"

out vec2 place;
out vec4 reflected;
out vec3 emitted;
out float fog;
flat out float opacity;
flat out vec4 wash;

void main() {
    vec3 point = placedPosition();
    vec3 dye = toLinear(tint.rgb);
    place = uv;
    reflected = vec4(toLinear(colour.rgb) * dye * lightAt(point, placedNormal()), colour.a);
    emitted = toLinear(glow) * dye;
    fog = fogAt(point.z);
    opacity = tint.a;
    wash = flash;
    gl_Position = projection * vec4(point, 1.0);
}
