in vec4 shade;

out vec4 result;

// Dark gradients show bands at eight bits. Half a step of evenly spread noise hides them.
void main() {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(shade.rgb + noise * shade.a / 255.0, shade.a);
}
