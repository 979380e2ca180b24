// A scatter: one launch fills the output, then each input joins its windows with the atomicCAS float maximum.
#include <cmath>

__device__ void atomicMaxFloat(float* address, float value) {
    int* bits = reinterpret_cast<int*>(address);
    int old = __float_as_int(-INFINITY), assumed;
    do {
        assumed = old;
        old = atomicCAS(bits, assumed, __float_as_int(fmaxf(value, __int_as_float(assumed))));
    } while (old != assumed);
}

__global__ void fill(float* out, int total) {
    int n = blockIdx.x * blockDim.x + threadIdx.x;
    if (n < total)
        out[n] = -INFINITY;
}

__global__ void scatter(const float* in, float* out, int h, int w, int oh, int ow, int k, int s) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h)
        return;
    float value = in[((size_t)blockIdx.z * h + y) * w + x];
    for (int i = min(y / s, oh - 1); i >= 0 && i * s + k > y; --i)
        for (int j = min(x / s, ow - 1); j >= 0 && j * s + k > x; --j)
            atomicMaxFloat(out + ((size_t)blockIdx.z * oh + i) * ow + j, value);
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    int total = planes * outHeight * outWidth;
    fill<<<(total + 255) / 256, 256>>>(output, total);
    scatter<<<dim3((width + 31) / 32, (height + 3) / 4, planes), dim3(32, 4)>>>(
        input, output, height, width, outHeight, outWidth, kernel, stride);
}
