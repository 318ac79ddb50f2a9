#include "crisp.glsl"

// As in sprite.frag.
uniform sampler2D baseTexture;
uniform float smoothness;

in vec2 place;
flat in vec4 evenScale;
flat in vec3 evenWash;
flat in vec2 evenRate;

out vec4 result;

void main() {
#ifdef SNAPPED
    vec4 texel = texture(baseTexture, place);
#else
    vec2 size = vec2(textureSize(baseTexture, 0));
    vec4 texel = texture(baseTexture, crispPlace(place * size, evenRate, smoothness) / size);
#endif
    result = texel * evenScale + vec4(evenWash * texel.a, 0.0);
}
