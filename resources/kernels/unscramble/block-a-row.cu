// One block per row.
// A block's threads search and copy one row side by side, so their
// loads are coalesced. They agree on the start through shared
// memory.

constexpr int threads = 256; // slider 32 64 128 256 512 1024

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
                        unsigned char* output, int width,
                        int marker) {
    // The length in the high half and ~x in the low half: the
    // largest is the longest run, and then the first.
    __shared__ unsigned long long best;
    const unsigned char* row = input + (size_t)blockIdx.x * width;
    if (threadIdx.x == 0)
        best = ~0U;
    __syncthreads();
    for (unsigned x = threadIdx.x; x < width; x += blockDim.x) {
        unsigned long long length = runAt(row, x, width, marker);
        if (length > 0)
            atomicMax(&best, length << 32 | ~x);
    }
    __syncthreads();
    int start = ~(unsigned)best;
    for (int x = threadIdx.x; x < width; x += blockDim.x)
        output[(size_t)blockIdx.x * width + x] =
            row[(x + start) % width];
}

extern "C" void solve(const unsigned char* input,
                      unsigned char* output, int height, int width,
                      int marker) {
    restore<<<height, threads>>>(input, output, width, marker);
}
