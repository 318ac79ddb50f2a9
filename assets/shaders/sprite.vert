#include "colour.glsl"

// The layout of Corner in sprite_batch.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 flash;
layout(location = 4) in vec2 rate;

uniform mat4 projection;

out vec2 place;
out float fog;
flat out vec4 scale;
flat out vec4 wash; // The flash, and the share that it leaves to the fog.
// For a sprite that faces the viewer, with its one fog worked in.
flat out vec4 evenScale;
flat out vec3 evenWash;
flat out vec2 evenRate;

// Sprites are not lit, so in the plane of play they show exactly the colours that were painted.
void main() {
    place = uv;
    fog = fogAt(position.z);
    scale = vec4(tint.rgb * (1.0 - flash.a), 1.0) * tint.a;
    wash = vec4(flash.rgb * flash.a, 1.0 - flash.a) * tint.a;
    evenScale = vec4(scale.rgb * (1.0 - fog), scale.a);
    evenWash = wash.rgb + fogColour * wash.a * fog;
    evenRate = max(rate, 1e-4);
    gl_Position = projection * vec4(position, 1.0);
}
