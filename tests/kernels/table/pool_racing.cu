__global__ void pool(const float* in, float* out, int h, int w, int oh, int ow, int s) {
    int x = blockIdx.x, y = blockIdx.y;
    int i = y * s + threadIdx.y, j = x * s + threadIdx.x;
    float* best = out + ((size_t)blockIdx.z * oh + y) * ow + x;
    if (threadIdx.x == 0 && threadIdx.y == 0)
        *best = -1e30f;
    __syncthreads();
    if (i < h && j < w) {
        float value = in[((size_t)blockIdx.z * h + i) * w + j];
        if (value > *best)
            *best = value;
    }
}

extern "C" void solve(const float* input, float* output, int planes, int height, int width, int outHeight,
                      int outWidth, int kernel, int stride) {
    pool<<<dim3(outWidth, outHeight, planes), dim3(kernel, kernel)>>>(input, output, height, width, outHeight,
                                                                      outWidth, stride);
}
