// A start for your own unscrambling.
// It runs, but it only copies each row. Make it find where the
// row's longest run of markers starts, and rotate the row left by
// that much.

constexpr int threads = 256; // slider 32 64 128 256 512 1024

__global__ void restore(const unsigned char* input,
                        unsigned char* output, int width,
                        int marker) {
    const unsigned char* row = input + (size_t)blockIdx.x * width;
    int start = 0;
    for (int x = threadIdx.x; x < width; x += blockDim.x)
        output[(size_t)blockIdx.x * width + x] =
            row[(x + start) % width];
}

// All pointers are in the GPU's memory. A pixel is one byte.
extern "C" void solve(const unsigned char* input,
                      unsigned char* output, int height, int width,
                      int marker) {
    restore<<<height, threads>>>(input, output, width, marker);
}
