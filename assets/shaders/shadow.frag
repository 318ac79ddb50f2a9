// The shadow fills the unit circle of `place`.
in vec2 place;
in float strength;

out vec4 result;

const vec3 shadowColour = vec3(0.02, 0.04, 0.09);

void main() {
    result = vec4(shadowColour, 1.0) * strength * (1.0 - smoothstep(0.15, 1.0, dot(place, place)));
}
