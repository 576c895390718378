uniform highp sampler2D grain;   // r: grit, g: small leaves, b: smooth noise
uniform highp sampler2D shadows; // rgb: sunlight at three times of day, a: open sky

in vec4 place;
in vec3 moss;
in vec4 fill;
in vec4 sunlight;
out vec4 pixel;

const vec3 EARTH = vec3(0.66, 0.47, 0.29);

void main() {
    vec3 detail = texture(grain, place.xy * 0.07).rgb;
    vec4 shade = texture(shadows, shadowPlace(place.xy));
    float edge = place.z + (detail.b - 0.5) * 0.9 - (detail.g - 0.45) * 0.5;
    vec3 earth = EARTH * (0.3 + detail.r * 1.3) * (0.62 + 0.38 * fade(0.45, 0.75, edge));
    vec3 albedo = mix(moss * (0.42 + detail.g * 1.2), earth, fade(0.46, 0.52, edge));
    vec3 color = albedo * (fill.rgb * (0.5 + 0.5 * shade.a) + sunlight.rgb * dot(shade.rgb, SHADOW_MIX));

#ifdef WET
    float depth = place.w + (detail.b - 0.5) * 0.15;
    float ripple = abs(fract(detail.b * 3.0 + TIME * 0.25) - 0.5);
    vec3 sky = mix(ZENITH, HAZE, sunlight.w * sunlight.w * 0.8) + CLOUD * fade(0.42, 0.5, ripple) * 0.14;
    vec3 water = mix(color * 0.6, sky, 0.35 + 0.55 * fade(0.5, 0.75, depth)) + CLOUD * 0.3 * fade(0.54, 0.5, depth);
    color = mix(color, water, fade(0.49, 0.51, depth));
#endif

    pixel = vec4(mix(color, HAZE, fill.w), 1.0);
}
