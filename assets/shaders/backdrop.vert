#include "vertex.glsl"

out vec4 shade;

void main() {
    shade = vec4(colour.rgb, 1.0) * colour.a;
    gl_Position = projection * vec4(position, 1.0);
}
