in vec4 position; // w: how far into a path
in vec4 normal;   // w: how far into the puddle
in uvec4 color;

out vec4 place;   // xy: on the ground, z: path, w: puddle
out vec3 moss;
out vec4 fill;    // w: haze
out vec4 sunlight; // w: how much sky the water mirrors

void main() {
    place = vec4(position.xz, position.w, normal.w);
    moss = seasoned(vec3(color.rgb) / 255.0);
    fill = vec4(fillLight(position.xyz, normal.xyz), hazeAt(position.xyz));
    // Slopes are exaggerated, so that gentle hills can be seen.
    vec3 slope = normalize(normal.xyz * vec3(1.8, 1.0, 1.8));
    sunlight = vec4(SUN * (0.25 + max(dot(slope, TOWARD_SUN), 0.0)), 1.0 - normalize(EYE - position.xyz).y);
    gl_Position = viewProjection * vec4(position.xyz, 1.0);
}
