// Four lanes share a window and combine their parts with warp shuffles.
#include <cmath>

__global__ void __launch_bounds__(128)
    pool(const float* in, float* out, int total, int h, int w, int oh, int ow, int k, int s) {
    int n = (blockIdx.x * blockDim.x + threadIdx.x) / 4, part = threadIdx.x % 4;
    float best = -INFINITY;
    if (n < total)
        for (int e = part; e < k * k; e += 4) {
            int y = n / ow % oh * s + e / k, x = n % ow * s + e % k;
            if (y < h && x < w)
                best = fmaxf(best, __ldg(in + ((size_t)(n / (oh * ow)) * h + y) * w + x));
        }
    best = fmaxf(best, __shfl_xor_sync(0xffffffffu, best, 1));
    best = fmaxf(best, __shfl_xor_sync(0xffffffffu, best, 2));
    if (n < total && part == 0)
        out[n] = best;
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    int total = planes * outHeight * outWidth;
    pool<<<(total + 31) / 32, 128>>>(input, output, total, height, width, outHeight, outWidth, kernel,
                                     stride);
}
