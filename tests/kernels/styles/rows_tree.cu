// A tree reduction in shared memory finds the start, and uchar4 stores write the row.
constexpr int Threads = 128;

__global__ void restore(const unsigned char* in, unsigned char* out, int w, int marker) {
    __shared__ int found[Threads];
    const int t = threadIdx.x;
    const unsigned char* row = in + (size_t)blockIdx.x * w;
    unsigned char* target = out + (size_t)blockIdx.x * w;
    int mine = 0;
    for (int x = t; x < w; x += Threads)
        if (row[x] == marker && row[(x + w - 1) % w] != marker)
            mine = x;
    found[t] = mine;
    __syncthreads();
    for (int half = Threads / 2; half > 0; half >>= 1) {
        if (t < half)
            found[t] = max(found[t], found[t + half]);
        __syncthreads();
    }
    const int start = found[0];
    if (w % 4 == 0) {
        for (int x = 4 * t; x < w; x += 4 * Threads)
            *reinterpret_cast<uchar4*>(target + x) =
                make_uchar4(row[(start + x) % w], row[(start + x + 1) % w], row[(start + x + 2) % w],
                            row[(start + x + 3) % w]);
    } else {
        for (int x = t; x < w; x += Threads)
            target[x] = row[(start + x) % w];
    }
}

extern "C" void solve(const unsigned char* input, unsigned char* output, int height, int width, int marker) {
    restore<<<height, Threads>>>(input, output, width, marker);
}
