in vec4 position; // w: how rough
in vec4 normal;   // w: 1 if it is too low to hide the hero
in uvec4 color;   // a: how much it glows at night
in vec4 root;     // w: how far it reaches to each side, negated

out vec4 shaded;  // a: roughness
out float opacity;
out vec2 grainPlace;

void main() {
    vec3 world = position.xyz;
    vec4 albedo = vec4(color) / 255.0;
    float toSun = dot(normal.xyz, TOWARD_SUN);
    float footing = 0.6 + 0.4 * fade(-0.2, 1.6, world.y - root.y);
    vec3 light = (fillLight(world, normal.xyz * 0.6 + 0.4) + SUN * (0.22 + 0.7 * fade(-0.35, 0.9, toSun))) * footing;
    float rim = pow(1.0 - abs(dot(normal.xyz, normalize(EYE - world))), 3.0);
    vec3 lit = seasoned(albedo.rgb) * mix(light, vec3(1.25), albedo.a * NIGHT) + HAZE * rim * 0.14;
    float haze = hazeAt(world);
    shaded = vec4(mix(lit, HAZE, haze), position.w * (1.0 - haze));

    // Whatever stands between the camera and the hero fades, all of it together.
    vec2 sight = HERO.xz - EYE.xz;
    float along = dot(root.xz - EYE.xz, sight) / dot(sight, sight);
    float gap = distance(root.xz, EYE.xz + sight * max(along, 0.0)) + root.w;
    float inTheWay = fade(1.2, 0.0, gap) * fade(0.9, 0.76, along) * (1.0 - normal.w);
    opacity = mix(1.0, 0.25 * fade(2.0, 4.0, distance(world, EYE)), inTheWay);
    grainPlace = (world.xz + world.y * vec2(0.6, 0.8)) * 0.09;
    gl_Position = viewProjection * vec4(world, 1.0);
}
