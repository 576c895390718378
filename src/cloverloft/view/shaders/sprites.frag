uniform sampler2DArray prints;

in vec3 inPrint;
in vec4 tint;
out vec4 pixel;

void main() {
    pixel = tint * texture(prints, inPrint).r;
}
