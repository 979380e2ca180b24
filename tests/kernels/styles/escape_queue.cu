// Persistent warps take 32 pixels at a time from a work queue, a __device__ counter advanced with atomicAdd.
#include <cuda_runtime.h>

__device__ int nextPixel;

__device__ int iterate(double re, double im, int limit) {
    double a = 0, b = 0;
    for (int n = 1; n <= limit; ++n) {
        double next = a * a - b * b + re;
        b = 2 * a * b + im;
        a = next;
        if (a * a + b * b > 4)
            return n;
    }
    return -1;
}

__global__ void escape(int* counts, int w, int h, double left, double top, double step, int limit) {
    const int lane = threadIdx.x & 31;
    while (true) {
        int base = 0;
        if (lane == 0)
            base = atomicAdd(&nextPixel, 32);
        base = __shfl_sync(0xffffffffu, base, 0);
        if (base >= w * h)
            break;
        int n = base + lane;
        if (n < w * h)
            counts[n] = iterate(left + n % w * step, top - n / w * step, limit);
    }
}

extern "C" void solve(int* counts, int width, int height, double left, double top, double step, int limit) {
    const int zero = 0;
    cudaMemcpyToSymbol(nextPixel, &zero, sizeof zero);
    escape<<<16, 128>>>(counts, width, height, left, top, step, limit);
}
