// Light is worked out in linear colour. Everything that reaches the framebuffer is sRGB with
// premultiplied alpha, encoded here, because a window's framebuffer cannot be relied on to do it.

#include "lighting.glsl"

vec3 toLinear(vec3 encoded) {
    vec3 curve = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return mix(encoded / 12.92, curve, step(0.04045, encoded));
}

vec3 toDisplay(vec3 linear) {
    vec3 clamped = clamp(linear, 0.0, 1.0);
    vec3 curve = 1.055 * pow(clamped, vec3(1.0 / 2.4)) - 0.055;
    return mix(clamped * 12.92, curve, step(0.0031308, clamped));
}

// The plane of play is clear. Fog thickens quickly behind it, so that scenery is never taken for
// something to stand on, and it never hides anything completely.
float fogAt(float depth) {
    float behind = max(-depth - 0.5, 0.0);
    return fogStrength * behind / (behind + 2.2);
}

// The final colour of a surface that reflects `lit` and gives off `glow`, both linear.
vec3 develop(vec3 lit, vec3 glow, float fog) {
    float piercing = 0.55 * max(glow.r, max(glow.g, glow.b));
    return mix(toDisplay(lit + glow), fogColour, fog * (1.0 - piercing));
}
