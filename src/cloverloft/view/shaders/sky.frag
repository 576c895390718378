uniform highp sampler2D grain;

in vec3 ray;
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    vec3 color = mix(HAZE, ZENITH, fade(0.03, 0.36, way.y));

    vec2 cell = vec2(way.x * sign(way.z) + way.z, way.y) * 110.0;
    float chance = fract(sin(dot(floor(cell), vec2(12.9, 78.2))) * 4375.5);
    color += NIGHT * NIGHT * step(0.975, chance) * fade(0.35, 0.05, length(fract(cell) - 0.5)) * fade(0.1, 0.2, way.y);

    float fromDisc = distance(way, TOWARD_DISC);
    color += DISC * (fade(0.052, 0.046, fromDisc) + 0.012 / (0.022 + fromDisc * fromDisc) * (1.0 - 0.6 * NIGHT));

    vec2 overhead = way.xz / (max(way.y, 0.0) + 0.35) * 0.16 + TIME * 0.002;
    float cloud = textureLod(grain, overhead, 0.0).b;
    color = mix(color, CLOUD * (1.25 - 0.42 * cloud), fade(0.52, 0.62, cloud) * fade(0.06, 0.18, way.y) * 0.92);

    // Hedges and trees beyond the fence.
    float skyline = textureLod(grain, normalize(way.xz) * 0.3 + way.y * 0.35, 0.0).b;
    vec3 hedge = mix(HAZE, HEDGE, 0.2 + 1.3 * clamp(way.y, 0.0, 0.2));
    color = mix(color, hedge, fade(0.004, -0.004, way.y + 0.07 - skyline * 0.36));
    pixel = vec4(color, 1.0);
}
