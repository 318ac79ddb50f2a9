#include "vertex.glsl"

out vec2 place;
out float strength;

void main() {
    place = uv;
    strength = colour.a;
    gl_Position = projection * vec4(position, 1.0);
}
