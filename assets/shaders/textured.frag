#include "colour.glsl"

// Both are sRGB textures, so they sample as linear.
uniform sampler2D baseTexture;
uniform sampler2D glowTexture;
uniform float alphaCutoff;
uniform bool blended;

in vec2 place;
in vec4 reflected;
in vec3 emitted;
in float fog;
flat in float opacity;
flat in vec4 wash;

out vec4 result;

void main() {
    vec4 lit = texture(baseTexture, place) * reflected;
    vec3 glow = texture(glowTexture, place).rgb * emitted;
    if (lit.a < alphaCutoff) {
        discard;
    }
    vec3 shown = mix(develop(lit.rgb, glow, fog), wash.rgb, wash.a);
    result = vec4(shown, 1.0) * (blended ? lit.a : 1.0) * opacity;
}
