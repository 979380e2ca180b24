#version 330 core

// Compiled once for each way of sampling, with SAMPLE naming one of the functions below. A software renderer
// would pay for every branch of a shader that chose as it ran.

uniform sampler2D picture;
// The picture lies in the top left of a texture that may be larger.
uniform vec2 pictureSize;
uniform vec2 texelsPerPixel;

in vec2 texel;
out vec4 colour;

vec4 sampleAt(vec2 position) {
    vec2 inside = clamp(position, vec2(0.5), pictureSize - 0.5);
    return textureLod(picture, inside / vec2(textureSize(picture, 0)), 0.0);
}

// For a picture that is about to be replaced by a sharper one.
vec4 blended() {
    return sampleAt(texel);
}

// Enlarged texels stay crisp squares, blended over just one screen pixel at their edges.
vec2 sharpened() {
    vec2 edge = round(texel);
    return edge + clamp((texel - edge) / min(texelsPerPixel, 1.0), -0.5, 0.5);
}

vec4 crisp() {
    vec4 value = sampleAt(sharpened());
    vec2 pixelsFromEdge = abs(texel - round(texel)) / texelsPerPixel;
    float gridLine = smoothstep(10.0, 30.0, 1.0 / max(texelsPerPixel.x, texelsPerPixel.y)) *
                     step(min(pixelsFromEdge.x, pixelsFromEdge.y), 0.5);
    return mix(value, vec4(vec3(0.1), 1.0), 0.4 * gridLine);
}

// A reduced picture is averaged over the pixel's footprint, so that fine detail does not shimmer. Each tap
// already blends two texels.
vec4 averaged() {
    vec2 centre = sharpened();
    vec2 taps = clamp(ceil(texelsPerPixel / 2.0), 1.0, 4.0);
    vec4 sum = vec4(0.0);
    for (float y = 0.5; y < taps.y; ++y) {
        for (float x = 0.5; x < taps.x; ++x)
            sum += sampleAt(centre + (vec2(x, y) / taps - 0.5) * texelsPerPixel);
    }
    return sum / (taps.x * taps.y);
}

vec4 brightest() {
    vec2 taps = clamp(ceil(texelsPerPixel), 2.0, 8.0);
    vec4 peak = vec4(0.0);
    for (float y = 0.5; y < taps.y; ++y) {
        for (float x = 0.5; x < taps.x; ++x)
            peak = max(peak, sampleAt(floor(texel + (vec2(x, y) / taps - 0.5) * max(texelsPerPixel, taps)) + 0.5));
    }
    return peak;
}

void main() {
    vec4 value = SAMPLE();
    vec2 square = floor(gl_FragCoord.xy / 8.0);
    vec3 chequer = vec3(0.16 + 0.06 * mod(square.x + square.y, 2.0));
    colour = vec4(mix(chequer, value.rgb, value.a), 1.0);
}
