#version 330 core

uniform sampler2D picture;
// The picture lies in the top left of a texture that may be larger.
uniform vec2 pictureSize;
uniform vec2 texelsPerPixel;
uniform bool blendEnlarged;
uniform bool keepPeaks;

in vec2 texel;
out vec4 colour;

vec4 sampleAt(vec2 position) {
    vec2 inside = clamp(position, vec2(0.5), pictureSize - 0.5);
    return textureLod(picture, inside / vec2(textureSize(picture, 0)), 0.0);
}

// Enlarged texels stay crisp squares, blended over just one screen pixel at their edges.
vec2 crisp(vec2 position) {
    vec2 edge = round(position);
    return edge + clamp((position - edge) / min(texelsPerPixel, 1.0), -0.5, 0.5);
}

// A reduced picture is averaged over the pixel's footprint, so that fine detail does not shimmer.
vec4 filtered(vec2 centre) {
    vec2 taps = clamp(ceil(texelsPerPixel - 0.25), 1.0, 4.0);
    if (taps == vec2(1.0))
        return sampleAt(centre);
    vec4 sum = vec4(0.0);
    for (float y = 0.5; y < taps.y; ++y) {
        for (float x = 0.5; x < taps.x; ++x)
            sum += sampleAt(centre + (vec2(x, y) / taps - 0.5) * texelsPerPixel);
    }
    return sum / (taps.x * taps.y);
}

vec4 brightest(vec2 centre) {
    vec2 taps = clamp(ceil(texelsPerPixel) + 1.0, 2.0, 8.0);
    vec4 peak = vec4(0.0);
    for (float y = 0.0; y < taps.y; ++y) {
        for (float x = 0.0; x < taps.x; ++x)
            peak = max(peak, sampleAt(floor(centre + (vec2(x, y) / (taps - 1.0) - 0.5) * texelsPerPixel) + 0.5));
    }
    return peak;
}

float gridLine() {
    vec2 pixelsFromEdge = abs(texel - round(texel)) / texelsPerPixel;
    float fadeIn = smoothstep(10.0, 30.0, 1.0 / max(texelsPerPixel.x, texelsPerPixel.y));
    return fadeIn * step(min(pixelsFromEdge.x, pixelsFromEdge.y), 0.5);
}

void main() {
    bool reduced = max(texelsPerPixel.x, texelsPerPixel.y) > 1.0;
    vec4 value = keepPeaks && reduced ? brightest(texel) : filtered(blendEnlarged ? texel : crisp(texel));
    vec2 square = floor(gl_FragCoord.xy / 8.0);
    vec3 chequer = vec3(0.16 + 0.06 * mod(square.x + square.y, 2.0));
    vec3 shown = mix(chequer, value.rgb, value.a);
    colour = vec4(mix(shown, vec3(0.1), blendEnlarged ? 0.0 : 0.4 * gridLine()), 1.0);
}
