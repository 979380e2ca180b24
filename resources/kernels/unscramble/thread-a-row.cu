// One thread per row.
// The CPU's loop, once for each row. There are few threads, and
// neighbours read a whole row apart, so their loads are not
// coalesced.

constexpr int threads = 128; // slider 32 64 128 256 512 1024

// The length of the run of markers that starts at x, or 0 if none
// starts there. A run may wrap round the edge.
__device__ int runAt(const unsigned char* row, int x, int width,
                     int marker) {
    if (row[x] != marker || row[(x + width - 1) % width] == marker)
        return 0;
    int length = 1;
    while (row[(x + length) % width] == marker)
        ++length;
    return length;
}

__global__ void restore(const unsigned char* input,
                        unsigned char* output, int height,
                        int width, int marker) {
    int y = blockIdx.x * blockDim.x + threadIdx.x;
    if (y >= height)
        return;
    const unsigned char* row = input + (size_t)y * width;
    int start = 0;
    int longest = 0;
    for (int x = 0; x < width; ++x) {
        int length = runAt(row, x, width, marker);
        if (length > longest) {
            longest = length;
            start = x;
        }
    }
    for (int x = 0; x < width; ++x)
        output[(size_t)y * width + x] = row[(x + start) % width];
}

extern "C" void solve(const unsigned char* input,
                      unsigned char* output, int height, int width,
                      int marker) {
    int blocks = (height + threads - 1) / threads;
    restore<<<blocks, threads>>>(input, output, height, width,
                                 marker);
}
