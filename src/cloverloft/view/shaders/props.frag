// A software renderer runs both sides of every `if`, so each finish is a program of its own.
// It also reads a uniform afresh for each pixel, so what the large finishes need comes from the vertices.

uniform sampler2DArray prints;
out vec4 pixel;

#if defined(CLOUD)

in vec3 tint;

void main() {
    pixel = vec4(tint, 1.0);
}

#else

in vec2 inPrint;
in vec4 paint;
in vec3 light;
STEADY in vec4 pane;

vec3 printed(vec4 inks) {
    return inks.r * paint.rgb + inks.g * CREAM + inks.b * INK;
}

// Reading a texture is the one thing that it does skip, and the first print is plain paint.
vec4 inksUnlessPlain() {
    vec4 inks = vec4(1.0 / PAINT_GAIN, 0.0, 0.0, 0.0);
    if (pane.a > 0.5) inks = texture(prints, vec3(inPrint, pane.a));
    return inks;
}

#if defined(FLOOR)

// The floor is most of the picture, so it is spared even the haze.
void main() {
    vec4 inks = texture(prints, vec3(inPrint, pane.a));
    pixel = vec4((printed(inks) + inks.a * SAFFRON) * light, 1.0);
}

#elif defined(MATTE)

STEADY in vec4 air;

void main() {
    vec4 inks = inksUnlessPlain();
    pixel = vec4(mix(printed(inks) * light + inks.a * pane.rgb, air.rgb, paint.a), 1.0) * air.a;
}

#else

STEADY in vec4 air;
in vec4 surface;
in vec4 toEye;

void main() {
    vec4 inks = inksUnlessPlain();
    vec3 normal = normalize(surface.xyz);
    float squarely = max(dot(normal, toEye.xyz), 0.0);
    // The key light leans toward the camera, so that a toy is never seen only by its dark side.
    float key = dot(normal, keyLight.xyz);
    vec3 total = light * (0.74 + 0.22 * squarely) + (sun.rgb + 0.1) * clamp(key * 1.1 + 0.1, 0.0, 1.0);
    vec3 color = printed(inks) * mix(total, vec3(1.06), toEye.w) + inks.a * pane.rgb;
    float shine = dot(normal, normalize(toEye.xyz + keyLight.xyz));
    float rim = 1.0 - squarely;
    color += surface.w * (smoothstep(0.972, 0.99, shine) * 0.42 + smoothstep(0.8, 1.0, shine) * 0.08);
    color += cloud.rgb * rim * rim * rim * max(normal.y + 0.3, 0.0) * 0.34;
    pixel = vec4(mix(color, air.rgb, paint.a * 0.6), 1.0);
}

#endif
#endif
