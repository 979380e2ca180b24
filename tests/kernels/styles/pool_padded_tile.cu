// A template that stages a padded tile, halo included, in dynamic shared memory.
#include <cmath>

template <int Side>
__global__ void pool(const float* in, float* out, int h, int w, int oh, int ow, int k, int s) {
    extern __shared__ float tile[];
    const int span = (Side - 1) * s + k, pitch = span + 1;
    const float* plane = in + (size_t)blockIdx.z * h * w;
    for (int i = threadIdx.y; i < span; i += Side)
        for (int j = threadIdx.x; j < span; j += Side) {
            int y = blockIdx.y * Side * s + i, x = blockIdx.x * Side * s + j;
            tile[i * pitch + j] = y < h && x < w ? plane[y * w + x] : -INFINITY;
        }
    __syncthreads();
    int x = blockIdx.x * Side + threadIdx.x, y = blockIdx.y * Side + threadIdx.y;
    if (x >= ow || y >= oh)
        return;
    float best = -INFINITY;
    for (int i = 0; i < k; ++i)
        for (int j = 0; j < k; ++j)
            best = fmaxf(best, tile[(threadIdx.y * s + i) * pitch + threadIdx.x * s + j]);
    out[((size_t)blockIdx.z * oh + y) * ow + x] = best;
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    constexpr int side = 16;
    int span = (side - 1) * stride + kernel;
    dim3 grid((outWidth + side - 1) / side, (outHeight + side - 1) / side, planes);
    pool<side><<<grid, dim3(side, side), span*(span + 1) * sizeof(float)>>>(
        input, output, height, width, outHeight, outWidth, kernel, stride);
}
