uniform highp sampler2D shadows;

in vec4 position; // w: 1 if it bends, 0 if it is solid, and -1 for undergrowth
in vec4 normal;   // w: gloss
in uvec4 color;   // a: how much it glows at night
in vec4 root;     // w: the level at which it comes up

out vec3 shaded;

// Takes a plant out of the camera's way to the hero. Grass leans aside. A solid stem shrinks, and
// only when it is well in front of the hero, who might otherwise walk into what is not there.
vec3 parted(vec3 shoot, float bend) {
    vec2 sight = HERO.xz - EYE.xz;
    float along = clamp(dot(root.xz - EYE.xz, sight) / dot(sight, sight), -0.1, 1.0);
    vec2 away = root.xz - EYE.xz - sight * along;
    float push = fade(7.5 - 3.0 * along, 2.0, length(away));
    if (bend < 0.5) {
        return shoot * (1.0 - 0.8 * (bend + 1.0) * push * fade(0.88, 0.62, along));
    }
    shoot.xz = shoot.xz * (1.0 - 0.5 * push) + normalize(away + 1e-4) * shoot.y * push * 0.45;
    shoot.y *= 1.0 - 0.84 * push;
    return shoot;
}

void main() {
    float grown = fade(root.w - 1.0, root.w, GROWTH);
    float reach = position.w < 0.0 ? UNDERGROWTH_DISTANCE : PLANT_DISTANCE;
    grown *= fade(reach, reach - 8.0, distance(root.xz, EYE.xz));
    vec3 shoot = (position.xyz - root.xyz) * grown;
    float gust = sin(TIME * 1.1 + root.x * 0.13 + root.z * 0.09) + 0.4 * sin(TIME * 2.3 + root.x * 0.7 - root.z * 0.9);
    shoot.xz += vec2(0.9, 0.45) * gust * shoot.y * min(0.05, 0.015 + 0.004 * shoot.y + 0.04 * step(position.w, 0.0));
    vec3 world = root.xyz + parted(shoot, position.w);

    vec3 toEye = normalize(EYE - world);
    vec3 facing = normal.xyz * sign(dot(normal.xyz, toEye));
    float toSun = dot(facing, TOWARD_SUN);
    vec4 shade = textureLod(shadows, shadowPlace(world.xz), 0.0);
    float high = fade(0.8, 4.5, shoot.y);
    float sunlit = mix(dot(shade.rgb, SHADOW_MIX), 1.0, high);
    // A leaf with the sun behind it glows yellow.
    vec3 direct = SUN * sunlit * (0.3 + 0.75 * max(toSun, 0.0) + vec3(0.7, 0.68, 0.3) * max(-toSun, 0.0));
    vec4 albedo = vec4(color) / 255.0;
    vec3 light = fillLight(world, facing * 0.4 + vec3(0.0, 0.6, 0.0)) * mix(0.55 + 0.45 * shade.a, 1.0, high) + direct;
    vec3 lit = seasoned(albedo.rgb) * mix(light, vec3(1.1), albedo.a * (0.25 + 0.75 * NIGHT));
    lit += normal.w * (SUN + 0.3) * pow(max(dot(facing, normalize(toEye + TOWARD_SUN)), 0.0), 12.0);
    shaded = mix(lit, HAZE, hazeAt(world));
    gl_Position = viewProjection * vec4(world, 1.0);
}
