// Light is gathered per vertex: low-poly faces lose nothing by it, and it keeps a software
// renderer's work for each pixel small.

uniform vec3 eye;

const vec3 towardsKey = vec3(-0.45, 0.60, 0.66);
const vec3 towardsRim = vec3(0.80, 0.60, 0.0);

// The key, fill and rim lights.
vec3 distantLightAt(vec3 point, vec3 facing) {
    vec3 key = keyLight * max(dot(facing, towardsKey), 0.0);
    vec3 fill = mix(groundLight, skyLight, facing.y * 0.5 + 0.5);
    float grazing = 1.0 - abs(dot(facing, normalize(eye - point)));
    vec3 rim = rimLight * grazing * grazing * max(dot(facing, towardsRim), 0.0);
    return key + fill + rim;
}

// A light in the plane of play is behind every face that looks at the viewer, so light wraps
// round to reach those too.
vec3 nearLightAt(vec3 point, vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < pointLightCount.x; ++index) {
        vec3 towards = pointLights[index].place.xyz - point;
        float squared = dot(towards, towards);
        float reach = max(1.0 - squared * pointLights[index].place.w, 0.0);
        float turned = dot(facing, towards) * inversesqrt(squared + 1.0);
        sum += pointLights[index].colour.rgb * (reach * reach * reach * max(turned + 0.8, 0.0));
    }
    return sum;
}

// What a white surface would reflect.
vec3 lightAt(vec3 point, vec3 facing) {
    return distantLightAt(point, facing) + nearLightAt(point, facing);
}
