uniform highp sampler2D grain;

in vec4 shaded;
in float opacity;
in vec2 grainPlace;
out vec4 pixel;

void main() {
    vec3 detail = texture(grain, grainPlace).rgb;
    // A fine mesh of holes needs no sorting, as blending would.
    if (opacity < fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)) + 0.125)) {
        discard;
    }
    pixel = vec4(shaded.rgb * (1.0 + shaded.a * (detail.r + 0.6 * detail.b - 0.8)), 1.0);
}
