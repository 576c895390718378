in vec4 position; // w: shape
in uvec4 color;   // premultiplied, so that an alpha of 0 adds light

out vec3 within;  // xy: from -1 to 1, z: shape
out vec4 tint;

void main() {
    within = vec3(vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0, position.w);
    tint = vec4(color) / 255.0;
    // Brought forward, so that a flat mark lies on ground that is not flat.
    gl_Position = viewProjection * vec4(position.xyz + normalize(EYE - position.xyz) * 0.55, 1.0);
}
