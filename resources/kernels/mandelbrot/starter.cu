// A start for your own Mandelbrot set.
// It runs, but it takes only the first step. Make it repeat z = z *
// z + c, and write the first step at which |z| > 2, or -1 if there
// is none up to the limit.

constexpr int blockWidth = 16;  // slider 1 2 4 8 16 32 64
constexpr int blockHeight = 16; // slider 1 2 4 8 16 32

__global__ void escape(int* counts, int width, int height,
                       double left, double top, double step,
                       int limit) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    double cRe = left + x * step;
    double cIm = top - y * step;
    counts[y * width + x] = cRe * cRe + cIm * cIm > 4 ? 1 : -1;
}

// `counts` is in the GPU's memory.
extern "C" void solve(int* counts, int width, int height,
                      double left, double top, double step,
                      int limit) {
    dim3 block(blockWidth, blockHeight);
    dim3 grid((width + block.x - 1) / block.x,
              (height + block.y - 1) / block.y);
    escape<<<grid, block>>>(counts, width, height, left, top, step,
                            limit);
}
