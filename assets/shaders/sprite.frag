#include "crisp.glsl"
#include "lighting.glsl"

// Premultiplied, so filtering never pulls in the colour of clear pixels.
uniform sampler2D baseTexture;
// 1 to blend between all texels, and 0 for pixel art.
uniform float smoothness;

in vec2 place;
in float fog;
flat in vec4 scale;
flat in vec4 wash;

out vec4 result;

void main() {
    vec2 size = vec2(textureSize(baseTexture, 0));
    vec2 rate = max(fwidth(place) * size, 1e-4);
    vec2 crisp = crispPlace(place * size, rate, smoothness) / size;
    vec4 texel = textureGrad(baseTexture, crisp, dFdx(place), dFdy(place));
    vec3 shown = mix(texel.rgb * scale.rgb, fogColour * (wash.a * texel.a), fog);
    result = vec4(shown + wash.rgb * texel.a, texel.a * scale.a);
}
