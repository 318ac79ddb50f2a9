// Premultiplied, so filtering never pulls in the colour of clear pixels.
uniform sampler2D baseTexture;

in vec2 place;
in vec4 scale;
in vec3 haze;

out vec4 result;

void main() {
    vec4 texel = texture(baseTexture, place);
    result = texel * scale + vec4(haze * texel.a, 0.0);
}
