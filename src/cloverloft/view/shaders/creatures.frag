in vec4 surface;
in vec4 albedo;
in vec4 fill;
in vec3 toEye;
out vec4 pixel;

void main() {
#ifdef SILHOUETTE
    pixel = vec4(mix(albedo.rgb, HAZE, fill.w), 1.0);
#else
    vec3 normal = normalize(surface.xyz);
    vec3 view = normalize(toEye);
    vec3 light = fill.rgb + SUN * fade(-0.3, 0.9, dot(normal, TOWARD_SUN));
    // The highlight leans toward the camera, so that a shell always has one.
    float shine = max(dot(normal, normalize(view * 1.3 + TOWARD_SUN + vec3(0.0, 0.5, 0.0))), 0.0);
    float rim = 1.0 - max(dot(normal, view), 0.0);
    vec3 gloss = vec3(fade(0.975, 0.99, shine) * 0.75 + pow(shine, 10.0) * 0.14);
    vec3 color = albedo.rgb * mix(light, vec3(1.05), albedo.a) + gloss * surface.w;
    color += (HAZE * 0.4 + NIGHT * vec3(0.3, 0.36, 0.5)) * rim * rim * rim * (1.0 - albedo.a);
    pixel = vec4(mix(color, HAZE, fill.w), 1.0);
#endif
}
