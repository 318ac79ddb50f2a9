// The layout of Block in lighting.cpp. Colours are linear, except the fog's, which is sRGB.

struct PointLight {
    vec4 place; // Its position, and one over the square of its range.
    vec4 colour;
};

layout(std140) uniform Lighting {
    vec3 fogColour;
    float fogStrength;
    vec3 keyLight;
    vec3 skyLight;
    vec3 groundLight;
    vec3 rimLight;
    highp ivec4 pointLightCount;
    PointLight pointLights[16];
};
