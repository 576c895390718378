// Bands across the screen, from a little below the horizon up. Under them, the picture is cleared to the cloud's colour.
out vec3 tint;

const int COLUMNS = 8;
const int ROWS = 8;

void main() {
    int quad = gl_VertexID / 6, corner = gl_VertexID % 6;
    vec2 share = vec2(quad % COLUMNS + (0x16 >> corner & 1), quad / COLUMNS + (0x34 >> corner & 1)) / vec2(COLUMNS, ROWS);
    float level = min(-viewAhead.y / viewUp.y - 0.04 - 0.008 * max(eye.y - 12.0, 0.0), 1.0);
    vec2 onScreen = vec2(share.x * 2.0 - 1.0, mix(level, 1.0, share.y));
    vec3 way = normalize(viewAhead.xyz + viewRight.xyz * onScreen.x + viewUp.xyz * onScreen.y);
    float up = 1.0 - clamp(way.y * 2.6, 0.0, 1.0);
    float nearSun = max(dot(way, towardDisc.xyz), 0.0);
    tint = mix(zenith.rgb, horizon.rgb, up * up) + sun.rgb * pow(nearSun, 14.0) * 0.5;
    if (share.y == 0.0) tint = mix(tint, sea.rgb, smoothstep(12.0, 20.0, eye.y));
    gl_Position = vec4(onScreen, 0.99999, 1.0);
}
