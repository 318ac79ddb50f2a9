#include "colour.glsl"

// The layout of Corner in tile_mesh.cpp. Whole numbers arrive as fractions.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 slot;
layout(location = 3) in vec2 manner;

uniform mat4 projection;
// Whole cells, so the sum below is exact and neighbouring chunks meet without a crack.
uniform vec3 chunk;
uniform vec3 cellSize;
uniform vec3 corner;
uniform vec3 tint;
uniform float opacity;
// How far behind itself it meets the depth test.
uniform float sink;

out vec2 place;
flat out vec4 room;
flat out vec2 filtering;
flat out vec4 scale;
flat out vec3 haze;

// Like sprites, tiles are fogged but not lit.
void main() {
    float fog = fogAt(corner.z);
    place = round(texel * 65535.0);
    room = round(slot * 65535.0);
    filtering = round(manner * 255.0);
    scale = vec4(tint * (1.0 - fog), 1.0) * opacity;
    haze = fogColour * fog * opacity;
    gl_Position = projection * vec4((vec3(position, 0.0) + chunk) * cellSize + corner, 1.0);
    if (sink > 0.0) {
        vec4 sunk = gl_Position - projection[2] * sink;
        gl_Position.z = sunk.z / sunk.w * gl_Position.w;
    }
}
