#include "crisp.glsl"

// Premultiplied, so filtering never pulls in the colour of clear pixels.
uniform sampler2D baseTexture;

in vec2 place;          // Texels from the tile's corner.
flat in vec4 room;      // That corner in the texture, and the tile's size.
flat in vec2 filtering; // Its last mipmap, and 1 if it is smooth.
flat in vec4 scale;
flat in vec3 haze;

out vec4 result;

void main() {
    vec2 rate = max(fwidth(place), 1e-4);
    vec2 crisp = crispPlace(place, rate, filtering.y);
    vec2 size = vec2(textureSize(baseTexture, 0));
    // Half a texel inside the tile, filtering cannot reach its neighbours.
#ifdef NEAR
    vec4 colour = texture(baseTexture, (room.xy + clamp(crisp, vec2(0.5), room.zw - 0.5)) / size);
#else
    float level = clamp(floor(log2(max(rate.x, rate.y)) + 0.25), 0.0, filtering.x);
    float texel = exp2(level);
    vec2 inside = clamp(crisp, vec2(0.5 * texel), (ceil(room.zw / texel) - 0.5) * texel);
    vec4 colour = textureLod(baseTexture, (room.xy + inside) / size, level);
#endif
    result = colour * scale + vec4(haze * colour.a, 0.0);
}
