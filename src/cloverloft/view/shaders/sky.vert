out vec3 ray;

// One triangle that covers the screen above the horizon, behind everything else.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - vec2(1.0, VIEW_AHEAD.y / VIEW_UP.y);
    ray = VIEW_AHEAD + VIEW_RIGHT * corner.x + VIEW_UP * corner.y;
    gl_Position = vec4(corner, 0.99999, 1.0);
}
