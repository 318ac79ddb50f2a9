#include "colour.glsl"

// The layout of Particle in particle_pass.cpp. The four corners need no vertex data.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 up;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec2 manner; // Its ParticleShape, and 1 if it covers or 0 if it adds.

uniform mat4 projection;

out vec2 place;
flat out vec4 shade;
flat out vec3 core;
flat out int shape;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    float fog = fogAt(centre.z);
    vec3 haze = fogColour * fog * manner.y;
    // With premultiplied blending, colour that has no alpha is added.
    shade = vec4(colour.rgb * (1.0 - fog) + haze, manner.y) * colour.a;
    core = (vec3(1.0 - fog) + haze) * colour.a;
    shape = int(manner.x);
    gl_Position = projection * vec4(centre + across * place.x + up * place.y, 1.0);
}
