#include <cfloat>

__global__ void pool(const float* in, float* out, int h, int w, int oh, int ow, int k, int s) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= ow || y >= oh)
        return;
    const float* plane = in + (size_t)blockIdx.z * h * w;
    float best = -FLT_MAX;
    for (int i = y * s; i < y * s + k && i < h; ++i)
        for (int j = x * s; j < x * s + k && j < w; ++j)
            best = fmaxf(best, plane[i * w + j]);
    out[((size_t)blockIdx.z * oh + y) * ow + x] = best;
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    dim3 threads(32, 8);
    dim3 grid((outWidth + 31) / 32, (outHeight + 7) / 8, planes);
    pool<<<grid, threads>>>(input, output, height, width, outHeight, outWidth, kernel, stride);
}
