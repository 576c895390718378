// What every shader shares. The block of uniforms before this is written by `uniforms.rs`.

const vec3 CREAM = vec3(1.0, 0.953, 0.863);
const vec3 INK = vec3(0.11, 0.17, 0.34);
const vec3 SAFFRON = vec3(1.0, 0.73, 0.2);
const vec3 LAMPLIGHT = vec3(0.8, 0.5, 0.06);
// Undoes the headroom that prints leave in their paint.
const float PAINT_GAIN = 1.25;

// A window: the sky's reflection, or else the lamp behind it.
vec3 glass(float lit) {
    return mix(vec3(0.2, 0.33, 0.56), vec3(1.15, 0.88, 0.4), lit);
}

// How much of Wick's own flame reaches a place.
float lanternAt(vec3 world) {
    vec3 offset = world - lantern.xyz;
    return lantern.w / (1.0 + 0.028 * dot(offset, offset));
}
