uniform highp sampler2D grain;

in vec4 shaded;
in vec4 aside;
in vec2 grainPlace;
out vec4 pixel;

void main() {
    vec3 detail = texture(grain, grainPlace).rgb;
    // Whatever would hide the hero dissolves, along the grain.
    float radius = mix(5.0, 2.4, aside.w) * fade(0.9, 0.72, aside.w);
    if (length(aside.xyz) < radius * (0.7 + 0.6 * detail.b)) {
        discard;
    }
    pixel = vec4(shaded.rgb * (1.0 + shaded.a * (detail.r + 0.6 * detail.b - 0.8)), 1.0);
}
