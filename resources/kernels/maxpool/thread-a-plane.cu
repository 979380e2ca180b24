// One thread per plane.
// With few planes, nearly all of the GPU is idle. With many,
// neighbouring threads read a whole plane apart, so their loads are
// not coalesced.
#include <cfloat>

constexpr int threads = 256; // slider 32 64 128 256 512 1024

__global__ void pool(int planes, const float* input, float* output,
                     int height, int width, int outHeight,
                     int outWidth, int size, int stride) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= planes)
        return;
    const float* plane = input + (size_t)index * height * width;
    for (int y = 0; y < outHeight; ++y) {
        for (int x = 0; x < outWidth; ++x) {
            float largest = -FLT_MAX;
            for (int row = y * stride;
                 row < min(y * stride + size, height); ++row)
                for (int column = x * stride;
                     column < min(x * stride + size, width);
                     ++column)
                    largest =
                        fmaxf(largest, plane[row * width + column]);
            output[((size_t)index * outHeight + y) * outWidth + x] =
                largest;
        }
    }
}

extern "C" void solve(const float* input, float* output, int planes,
                      int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    int blocks = (planes + threads - 1) / threads;
    pool<<<blocks, threads>>>(planes, input, output, height, width,
                              outHeight, outWidth, kernel, stride);
}
