// One block of one thread per plane.
// A common first attempt: the CPU's outer loop becomes the blocks.
// It is right, but a warp has 32 lanes, and only one of them works.
#include <cfloat>

__global__ void pool(const float* input, float* output, int height,
                     int width, int outHeight, int outWidth,
                     int size, int stride) {
    const float* plane =
        input + (size_t)blockIdx.x * height * width;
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
            output[((size_t)blockIdx.x * outHeight + y) * outWidth +
                   x] = largest;
        }
    }
}

extern "C" void solve(const float* input, float* output, int planes,
                      int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    pool<<<planes, 1>>>(input, output, height, width, outHeight,
                        outWidth, kernel, stride);
}
