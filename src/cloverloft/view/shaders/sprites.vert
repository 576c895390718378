in vec4 position; // w: which print
in uvec4 color;   // premultiplied, so that an alpha of 0 adds light

out vec3 inPrint;
out vec4 tint;

void main() {
    inPrint = vec3(gl_VertexID & 1, gl_VertexID >> 1 & 1, position.w);
    tint = vec4(color) / 255.0;
    gl_Position = viewProjection * vec4(position.xyz, 1.0);
}
