// A start for your own max pool.
// It runs, but it only copies the first value of each window. Make
// it find the largest.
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
    // The window has `size` rows and columns, but ends at the
    // plane's edge.
    float largest = plane[y * stride * width + x * stride];
    output[((size_t)blockIdx.z * outHeight + y) * outWidth + x] =
        largest;
}

// All pointers are in the GPU's memory.
extern "C" void solve(const float* input, float* output, int planes,
                      int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    dim3 block(blockWidth, blockHeight);
    dim3 grid((outWidth + block.x - 1) / block.x,
              (outHeight + block.y - 1) / block.y, planes);
    pool<<<grid, block>>>(input, output, height, width, outHeight,
                          outWidth, kernel, stride);
}
