uniform sampler2D baseTexture;

out vec4 result;

void main() {
    result = texelFetch(baseTexture, ivec2(gl_FragCoord.xy), 0);
}
