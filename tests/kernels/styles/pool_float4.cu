// Vector accesses: two float4 loads and a float2 store a thread, with a scalar kernel for other shapes.
#include <cmath>

__global__ void poolVector(const float4* in, float2* out, int rows, int quads) {
    int n = blockIdx.x * blockDim.x + threadIdx.x;
    if (n >= rows * quads)
        return;
    int y = n / quads, x = n % quads;
    float4 a = in[2 * y * quads + x], b = in[(2 * y + 1) * quads + x];
    out[n] = make_float2(fmaxf(fmaxf(a.x, a.y), fmaxf(b.x, b.y)), fmaxf(fmaxf(a.z, a.w), fmaxf(b.z, b.w)));
}

__global__ void poolScalar(const float* in, float* out, int h, int w, int oh, int ow, int k, int s) {
    int n = blockIdx.x * blockDim.x + threadIdx.x;
    if (n >= oh * ow)
        return;
    float best = -INFINITY;
    for (int y = n / ow * s; y < min(n / ow * s + k, h); ++y)
        for (int x = n % ow * s; x < min(n % ow * s + k, w); ++x)
            best = fmaxf(best, in[((size_t)blockIdx.y * h + y) * w + x]);
    out[(size_t)blockIdx.y * oh * ow + n] = best;
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    if (kernel == 2 && stride == 2 && width % 4 == 0 && height % 2 == 0) {
        int rows = planes * outHeight, quads = width / 4;
        poolVector<<<(rows * quads + 127) / 128, 128>>>(reinterpret_cast<const float4*>(input),
                                                        reinterpret_cast<float2*>(output), rows, quads);
    } else {
        poolScalar<<<dim3((outHeight * outWidth + 127) / 128, planes), 128>>>(
            input, output, height, width, outHeight, outWidth, kernel, stride);
    }
}
