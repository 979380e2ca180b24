#version 330 core

// The part of the picture that fills the viewport: left, top, width, height.
uniform vec4 shownTexels;

out vec2 texel;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = shownTexels.xy + corner * shownTexels.zw;
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
