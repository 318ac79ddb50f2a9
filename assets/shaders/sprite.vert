#include "colour.glsl"
#include "vertex.glsl"
#include "instance.glsl"

out vec2 place;
out vec4 scale;
out vec3 haze;

// Sprites are not lit, so in the plane of play they show exactly the colours that were painted.
void main() {
    vec3 point = placedPosition();
    float fog = fogAt(point.z);
    place = uv;
    scale = vec4(tint.rgb * (1.0 - fog) * (1.0 - flash.a), 1.0) * tint.a;
    haze = mix(fogColour * fog, flash.rgb, flash.a) * tint.a;
    gl_Position = projection * vec4(point, 1.0);
}
