// Each shape fills the square from -1 to 1 of `place`.
in vec2 place;
flat in vec4 shade;
flat in vec3 core;
flat in int shape;

out vec4 result;

// ParticleShape in draw_list.h.
const int glow = 0;
const int puff = 1;
const int ring = 2;
const int chip = 3;

void main() {
    float radius = length(place);
    float density = 1.0;
    float whiteness = 0.0;
    if (shape == glow) {
        float inside = 1.0 - smoothstep(0.0, 1.0, radius);
        density = inside * inside;
    } else if (shape == puff) {
        density = 1.0 - smoothstep(0.55, 1.0, radius);
    } else if (shape == ring) {
        density = 1.0 - smoothstep(0.0, 0.12, abs(radius - 0.88));
    } else if (shape != chip) {
        density = 1.0 - smoothstep(0.2, 1.0, abs(place.y));
        whiteness = 1.0 - smoothstep(0.1, 0.4, abs(place.y));
    }
    result = vec4(mix(shade.rgb, core, whiteness), shade.a) * density;
}
