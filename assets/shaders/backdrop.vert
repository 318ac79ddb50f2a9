#include "vertex.glsl"

uniform float opacity;

out vec4 shade;

void main() {
    shade = vec4(colour.rgb, 1.0) * colour.a * opacity;
    gl_Position = projection * vec4(position, 1.0);
}
