// Where to sample a linear texture, so that pixel art blends only within the one pixel that the
// edge between two texels crosses. `place` is in texels, and `rate` in texels for each pixel. A
// `smoothness` of 1 leaves the place as it is.
vec2 crispPlace(vec2 place, vec2 rate, float smoothness) {
    vec2 edge = floor(place + 0.5);
    return edge + clamp((place - edge) / clamp(rate, smoothness, 1.0), -0.5, 0.5);
}
