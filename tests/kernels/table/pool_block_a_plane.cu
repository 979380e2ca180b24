#include <cfloat>

__global__ void pool(const float* in, float* out, int h, int w, int oh, int ow, int k, int s) {
    const float* plane = in + (size_t)blockIdx.x * h * w;
    for (int y = 0; y < oh; ++y)
        for (int x = 0; x < ow; ++x) {
            float best = -FLT_MAX;
            for (int i = y * s; i < y * s + k && i < h; ++i)
                for (int j = x * s; j < x * s + k && j < w; ++j)
                    best = fmaxf(best, plane[i * w + j]);
            out[((size_t)blockIdx.x * oh + y) * ow + x] = best;
        }
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    pool<<<planes, 1>>>(input, output, height, width, outHeight, outWidth, kernel, stride);
}
