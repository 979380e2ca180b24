// One thread per pixel, with a plain loop.
// A warp runs until its slowest lane is done. Colour the picture by
// idle lanes to see where the others wait, and try blocks of other
// shapes.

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
    double re = 0;
    double im = 0;
    int n = 0;
    while (n < limit && re * re + im * im <= 4) {
        double nextRe = re * re - im * im + cRe;
        im = 2 * re * im + cIm;
        re = nextRe;
        ++n;
    }
    counts[y * width + x] = re * re + im * im > 4 ? n : -1;
}

extern "C" void solve(int* counts, int width, int height,
                      double left, double top, double step,
                      int limit) {
    dim3 block(blockWidth, blockHeight);
    dim3 grid((width + block.x - 1) / block.x,
              (height + block.y - 1) / block.y);
    escape<<<grid, block>>>(counts, width, height, left, top, step,
                            limit);
}
