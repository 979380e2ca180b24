// A grid-stride loop over a flat index, with __restrict__ pointers and an error-checking macro.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>

#define CHECK(call)                                                                                          \
    do {                                                                                                     \
        cudaError_t status = (call);                                                                         \
        if (status != cudaSuccess) {                                                                         \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status));                  \
            exit(1);                                                                                         \
        }                                                                                                    \
    } while (0)

__global__ void pool(const float* __restrict__ in, float* __restrict__ out, int total, int h, int w, int oh,
                     int ow, int k, int s) {
    for (int n = blockIdx.x * blockDim.x + threadIdx.x; n < total; n += gridDim.x * blockDim.x) {
        int x0 = n % ow * s, y0 = n / ow % oh * s;
        int x1 = min(x0 + k, w), y1 = min(y0 + k, h);
        const float* plane = in + (size_t)(n / (ow * oh)) * h * w;
        float best = -INFINITY;
        for (int y = y0; y < y1; ++y)
            for (int x = x0; x < x1; ++x)
                best = fmaxf(best, plane[y * w + x]);
        out[n] = best;
    }
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    pool<<<20, 256>>>(input, output, planes * outHeight * outWidth, height, width, outHeight, outWidth,
                      kernel, stride);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
}
