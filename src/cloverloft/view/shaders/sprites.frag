in vec3 within;
in vec4 tint;
out vec4 pixel;

// In the order of `Shape`.
float cover(vec2 p, int shape) {
    float radius = length(p);
    float fall = max(1.0 - radius, 0.0);
    float inward = max(1.0 - abs(p.x), 0.0);
    if (shape == 0) return fall * fall;
    if (shape == 1) return fade(0.0, 0.45, fall);
    if (shape == 2) return fade(0.12, 0.04, abs(radius - 0.86));
    if (shape == 3) return inward * sqrt(inward) * fade(1.0, -0.6, p.y) * fade(-1.0, -0.94, p.y);
    if (shape == 4) return fade(1.0, 0.8, sqrt(abs(p.x)) + sqrt(abs(p.y)));
    if (shape == 5) return fade(0.42, 0.32, abs(p.y + abs(p.x) - 0.5)) * fade(1.0, 0.9, abs(p.x));
    if (shape == 6) return fade(1.0, 0.96, radius) * (0.12 + dot(p, p) * dot(p, p) * radius);
    return fade(0.0, 0.12, 0.6 * (1.0 - p.y * p.y) - abs(p.x));
}

void main() {
    pixel = tint * cover(within.xy, int(within.z + 0.5));
}
