// A warp a row: a ballot finds the start of the run, and the search breaks early.
__global__ void restore(const unsigned char* in, unsigned char* out, int h, int w, int marker) {
    int y = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize, lane = threadIdx.x % warpSize;
    if (y >= h)
        return;
    const unsigned char* row = in + (size_t)y * w;
    int start = 0;
    for (int base = 0; base < w; base += warpSize) {
        int x = base + lane;
        bool first = x < w && row[x] == marker && row[x ? x - 1 : w - 1] != marker;
        unsigned votes = __ballot_sync(0xffffffffu, first);
        if (votes) {
            start = base + __ffs(votes) - 1;
            break;
        }
    }
    for (int x = lane; x < w; x += warpSize)
        out[(size_t)y * w + x] = row[(x + start) % w];
}

extern "C" void solve(const unsigned char* input, unsigned char* output, int height, int width, int marker) {
    restore<<<(height + 3) / 4, 128>>>(input, output, height, width, marker);
}
