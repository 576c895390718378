// Poses a prop's vertex, and lights it as its finish asks.

// Four texels a joint: three rows of its matrix, and its look.
uniform highp sampler2D joints;
uniform sampler2D lightmap;

layout(location = 0) in vec4 position; // w: joint
layout(location = 1) in vec4 normal;   // w: gloss
layout(location = 2) in vec4 own;      // a: glow
layout(location = 3) in vec3 print;    // z: which print

#if defined(CLOUD)
out vec3 tint;
#else
out vec2 inPrint;
out vec4 paint;       // a: haze
out vec3 light;
STEADY out vec4 pane; // rgb: its windows, a: which print
STEADY out vec4 air;  // rgb: the haze, a: opacity
#endif
#if defined(ENAMEL)
out vec4 surface;     // xyz: normal, w: gloss
out vec4 toEye;       // w: glow
#endif

void main() {
    int joint = int(position.w);
    ivec2 texel = ivec2((joint & 63) << 2, joint >> 6);
    mat3x4 pose = mat3x4(
        texelFetch(joints, texel, 0),
        texelFetch(joints, texel + ivec2(1, 0), 0),
        texelFetch(joints, texel + ivec2(2, 0), 0));
    vec3 world = vec4(position.xyz, 1.0) * pose;
#ifdef CLOUD
    // Cloud that the parapet hides is pressed flat, because a software renderer shades hidden pixels too.
    vec3 line = world - eye.xyz;
    vec2 crossings = (sign(line.xz) * parapet.x - eye.xz) / line.xz;
    float crossing = min(crossings.x, crossings.y);
    if (crossing > 0.0 && parapet.x > 0.0) world.y = max(world.y, eye.y + (parapet.y - eye.y) / crossing);
    // So is the foot of a far bank, behind the nearest ring of them.
    float reach = length(world.xz);
    if (reach > 140.0) world.y = max(world.y, eye.y - (eye.y + 5.0) * reach / 110.0);
#endif
    gl_Position = viewProjection * vec4(world, 1.0);

    vec3 facing = normalize(vec4(normal.xyz, 0.0) * pose);
    float depth = max(distance(world, eye.xyz) - 38.0, 0.0) / 260.0;
    float haze = depth / (depth + 0.9);
    vec2 mapPlace = world.xz * mapScale.x + 0.5;

#if defined(CLOUD)
    float brightness = own.r * (0.95 + 0.3 * dot(facing, towardSun.xyz));
    tint = mix(mix(cloudShade.rgb, cloud.rgb, min(brightness, 1.0)), horizon.rgb, haze * 0.8);
#elif defined(FLOOR)
    inPrint = print.xy;
    pane.a = print.z;
    paint = vec4(own.rgb * PAINT_GAIN, haze);
    float lamps = textureLod(lightmap, mapPlace, 0.0).r * night.z + lanternAt(world);
    light = ambient.rgb + sun.rgb * (0.85 + 0.5 * haze) + LAMPLIGHT * min(lamps, 0.85) * night.w;
#else
    vec4 look = texelFetch(joints, texel + ivec2(3, 0), 0); // flash, lit, cold, opacity
    vec3 albedo = mix(own.rgb, vec3(0.66, 0.76, 1.0) * (0.3 + 0.8 * max(own.g, own.r)), look.z);
    float glow = max(own.a * look.y, look.x);
    float lamps = textureLod(lightmap, mapPlace, 0.0).r * night.x + lanternAt(world) * 0.7;
    // The clouds throw light back up, so undersides are warm and never dark.
    vec3 fill = ambient.rgb * mix(vec3(0.9, 0.8, 0.78), vec3(1.0), facing.y * 0.5 + 0.5) + LAMPLIGHT * lamps * 0.75;
    // What has sunk is lost in the cloud.
    haze = max(haze, smoothstep(1.0, 13.0, -world.y) * 0.85);
    inPrint = print.xy;
    pane = vec4(glass(look.y * night.y), print.z);
    air = vec4(horizon.rgb, look.w);
    paint = vec4(mix(albedo, vec3(1.0), look.x) * PAINT_GAIN, haze);
  #if defined(MATTE)
    vec3 total = fill + sun.rgb * clamp(dot(facing, towardSun.xyz) * 0.9 + 0.3, 0.0, 1.0);
    total += LAMPLIGHT * 0.1 * look.y * night.x;
    light = mix(total * mix(vec3(1.0), vec3(0.86, 0.92, 1.08), look.z), vec3(1.12, 1.04, 0.86), glow);
  #else
    light = fill + vec3(0.24, 0.2, 0.08) * night.x;
    surface = vec4(facing, normal.w);
    toEye = vec4(normalize(eye.xyz - world), glow);
  #endif
#endif
}
