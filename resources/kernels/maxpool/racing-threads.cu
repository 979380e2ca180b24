// Racing threads, wrong on purpose.
// Each value of a window has its own thread. They all read and
// write the same output at once, so a smaller value can be written
// last.
#include <cfloat>

__global__ void clear(float* output, int count) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < count)
        output[index] = -FLT_MAX;
}

__global__ void pool(const float* input, float* output, int height,
                     int width, int outHeight, int outWidth,
                     int size, int stride) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y;
    if (x >= outWidth)
        return;
    const float* plane =
        input + (size_t)blockIdx.z * height * width;
    size_t outputRow = (size_t)blockIdx.z * outHeight + y;
    float* largest = output + outputRow * outWidth + x;
    int bottom = min(y * stride + size, height);
    int right = min(x * stride + size, width);
    for (int row = y * stride + threadIdx.z; row < bottom;
         row += blockDim.z) {
        for (int column = x * stride + threadIdx.y; column < right;
             column += blockDim.y) {
            float value = plane[row * width + column];
            if (value > *largest)
                *largest = value;
        }
    }
}

extern "C" void solve(const float* input, float* output, int planes,
                      int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    int count = planes * outHeight * outWidth;
    clear<<<(count + 255) / 256, 256>>>(output, count);
    dim3 block(8, min(kernel, 4), min(kernel, 4));
    dim3 grid((outWidth + block.x - 1) / block.x, outHeight,
              planes);
    pool<<<grid, block>>>(input, output, height, width, outHeight,
                          outWidth, kernel, stride);
}
