// The layout of Vertex in geometry.h. Positions end up relative to the camera's origin.

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec3 glow;

uniform mat4 projection;
