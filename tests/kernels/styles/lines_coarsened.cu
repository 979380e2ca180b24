// Thread coarsening: a thread takes four neighbouring points in an unrolled loop, through a device lambda.
template <int Each>
__global__ void resample(const unsigned short* __restrict__ in, const float* __restrict__ table,
                         float* __restrict__ out, int samples, int width, int points) {
    const unsigned short* line = in + (size_t)blockIdx.y * samples;
    auto sample = [=](float r) {
        int i = min(max((int)floorf(r), 0), width - 2);
        float a = line[i], b = line[i + 1];
        return a + (r - i) * (b - a);
    };
    int first = (blockIdx.x * blockDim.x + threadIdx.x) * Each;
#pragma unroll
    for (int n = 0; n < Each; ++n)
        if (first + n < points)
            out[(size_t)blockIdx.y * points + first + n] = sample(table[first + n]);
}

extern "C" void solve(const unsigned short* spectra, const float* table, float* output, int lines,
                      int samples, int cropStart, int cropWidth, int points) {
    resample<4><<<dim3((points + 255) / 256, lines), 64>>>(spectra + cropStart, table, output, samples,
                                                           cropWidth, points);
}
