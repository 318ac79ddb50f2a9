#include "crisp.glsl"

// Premultiplied, so filtering never pulls in the colour of clear pixels.
uniform sampler2D baseTexture;
// 1 to blend between all texels, and 0 for pixel art.
uniform float smoothness;

in vec2 place;
in vec4 scale;
in vec3 haze;

out vec4 result;

void main() {
    vec2 size = vec2(textureSize(baseTexture, 0));
    vec2 rate = max(fwidth(place) * size, 1e-4);
    vec2 crisp = crispPlace(place * size, rate, smoothness) / size;
    vec4 texel = textureGrad(baseTexture, crisp, dFdx(place), dFdy(place));
    result = texel * scale + vec4(haze * texel.a, 0.0);
}
