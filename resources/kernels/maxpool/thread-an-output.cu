// One thread per output.
// Each thread owns one output, so nothing races. threadIdx.x runs
// along a row, so a warp's loads are coalesced.
#include <cfloat>

constexpr int blockWidth = 32; // slider 1 2 4 8 16 32 64 128
constexpr int blockHeight = 8; // slider 1 2 4 8 16 32

__global__ void pool(const float* input, float* output, int height,
                     int width, int outHeight, int outWidth,
                     int size, int stride) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= outWidth || y >= outHeight)
        return;
    const float* plane =
        input + (size_t)blockIdx.z * height * width;
    float largest = -FLT_MAX;
    for (int row = y * stride; row < min(y * stride + size, height);
         ++row)
        for (int column = x * stride;
             column < min(x * stride + size, width); ++column)
            largest = fmaxf(largest, plane[row * width + column]);
    output[((size_t)blockIdx.z * outHeight + y) * outWidth + x] =
        largest;
}

extern "C" void solve(const float* input, float* output, int planes,
                      int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    dim3 block(blockWidth, blockHeight);
    dim3 grid((outWidth + block.x - 1) / block.x,
              (outHeight + block.y - 1) / block.y, planes);
    pool<<<grid, block>>>(input, output, height, width, outHeight,
                          outWidth, kernel, stride);
}
