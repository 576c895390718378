// What every shader knows about the frame. `Uniforms::new` fills these in, in this order.
uniform vec4 frame[15];
#define EYE frame[0].xyz
#define TIME frame[0].w
#define HERO frame[1].xyz
#define GROWTH frame[1].w
#define TOWARD_SUN frame[2].xyz
#define NIGHT frame[2].w
#define SUN frame[3].rgb
#define AUTUMN frame[3].w
#define AMBIENT frame[4].rgb
#define UNDERGROWTH_DISTANCE frame[4].w
#define HAZE frame[5].rgb
#define PLANT_DISTANCE frame[5].w
#define ZENITH frame[6].rgb
#define CLOUD frame[7].rgb
#define SHADOW_MIX frame[8].xyz
#define VIEW_AHEAD frame[9].xyz
#define VIEW_RIGHT frame[10].xyz
#define VIEW_UP frame[11].xyz
#define TOWARD_DISC frame[12].xyz
#define DISC frame[13].rgb
#define HEDGE frame[14].rgb

uniform mat4 viewProjection;

// As smoothstep, but defined for edges in either order.
float fade(float from, float to, float value) {
    float t = clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// Where a place on the ground is in the shadow map, whose rows run the other way.
vec2 shadowPlace(vec2 ground) {
    return ground * vec2(1.0 / 128.0, -1.0 / 128.0) + 0.5;
}

// Light from the sky, light bounced off the moss, and at night the glow that the hero carries.
vec3 fillLight(vec3 world, vec3 normal) {
    vec3 offset = world - HERO;
    float lantern = NIGHT / (1.0 + 0.022 * dot(offset, offset));
    return AMBIENT * mix(vec3(0.72, 0.78, 0.5), vec3(1.0), normal.y * 0.5 + 0.5) + vec3(0.55, 0.42, 0.14) * lantern;
}

float hazeAt(vec3 world) {
    float depth = max(distance(world, EYE) - 18.0, 0.0) / 80.0;
    return 0.82 * depth * depth / (0.55 + depth * depth) + 0.1 * min(depth, 1.0);
}

// Green things turn gold as the levels rise. Other colours are left alone.
vec3 seasoned(vec3 color) {
    float green = max(color.g - max(color.r, color.b), 0.0);
    return color + vec3(0.85, -0.16, -0.12) * green * AUTUMN;
}
