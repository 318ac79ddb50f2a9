// Light is gathered per vertex: low-poly faces lose nothing by it, and it keeps a software
// renderer's work for each pixel small.

uniform vec3 eye;

const vec3 towardsKey = vec3(-0.45, 0.60, 0.66);
const vec3 keyLight = vec3(1.02, 0.91, 0.76);
const vec3 skyLight = vec3(0.34, 0.42, 0.57);
const vec3 groundLight = vec3(0.10, 0.10, 0.14);
const vec3 towardsRim = vec3(0.80, 0.60, 0.0);
const vec3 rimLight = vec3(0.30, 0.52, 0.85);

// What a white surface would reflect.
vec3 lightAt(vec3 point, vec3 facing) {
    vec3 key = keyLight * max(dot(facing, towardsKey), 0.0);
    vec3 fill = mix(groundLight, skyLight, facing.y * 0.5 + 0.5);
    float grazing = 1.0 - abs(dot(facing, normalize(eye - point)));
    vec3 rim = rimLight * grazing * grazing * max(dot(facing, towardsRim), 0.0);
    return key + fill + rim;
}
