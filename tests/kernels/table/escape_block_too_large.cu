__global__ void escape(int* counts, int w, int h, double left, double top, double step, int limit) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h)
        return;
    double re = left + x * step, im = top - y * step, a = 0, b = 0;
    int n = 0;
    while (n < limit && a * a + b * b <= 4) {
        double next = a * a - b * b + re;
        b = 2 * a * b + im;
        a = next;
        ++n;
    }
    counts[y * w + x] = a * a + b * b > 4 ? n : -1;
}

extern "C" void solve(int* counts, int width, int height, double left, double top, double step, int limit) {
    escape<<<dim3((width + 63) / 64, (height + 63) / 64), dim3(64, 64)>>>(counts, width, height, left, top,
                                                                          step, limit);
}
