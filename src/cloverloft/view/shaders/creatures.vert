// A row for each creature: three texels for each joint's matrix, and a last for its tint.
uniform highp sampler2D skeletons;

in vec4 position; // w: joint
in vec4 normal;   // w: gloss
in uvec4 color;   // a: glow
in vec4 root;     // xyz: the colour of its silhouette, w: the first row of its kind

out vec4 surface; // xyz: normal, w: gloss
out vec4 albedo;
out vec4 fill;    // w: haze
out vec3 toEye;

void main() {
    ivec2 size = textureSize(skeletons, 0);
    int row = size.y - 1 - int(root.w) - gl_InstanceID;
    int column = int(position.w) * 3;
    mat3x4 joint = mat3x4(
        texelFetch(skeletons, ivec2(column, row), 0),
        texelFetch(skeletons, ivec2(column + 1, row), 0),
        texelFetch(skeletons, ivec2(column + 2, row), 0));
    vec4 tint = texelFetch(skeletons, ivec2(size.x - 1, row), 0);

    vec3 world = vec4(position.xyz, 1.0) * joint;
    surface = vec4(normalize(vec4(normal.xyz, 0.0) * joint), normal.w);
    albedo = mix(vec4(color) / 255.0, vec4(tint.rgb, 1.0), tint.a);
    fill = vec4(fillLight(world, surface.xyz) + 0.16 * NIGHT, hazeAt(world) * 0.55);
    toEye = EYE - world;
#ifdef SILHOUETTE
    // Brought forward, so that moss about the feet does not count as hiding them.
    world += normalize(toEye) * 2.5;
    albedo.rgb = root.xyz * (0.79 + 0.26 * surface.y);
#endif
    gl_Position = viewProjection * vec4(world, 1.0);
}
