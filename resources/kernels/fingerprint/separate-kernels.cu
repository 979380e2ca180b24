// One thread per point.
// Each thread reads its entry of the table, and interpolates
// between two samples. Every line reads the whole table again.

constexpr int threads = 256; // slider 32 64 128 256 512 1024

__global__ void resample(const unsigned short* spectra,
                         const float* table, float* output,
                         int samples, int cropStart, int cropWidth,
                         int points) {
    int point = blockIdx.y * blockDim.x + threadIdx.x;
    if (point >= points)
        return;
    const unsigned short* line =
        spectra + (size_t)blockIdx.x * samples + cropStart;
    float position = table[point];
    int left = min(max((int)floorf(position), 0), cropWidth - 2);
    float first = line[left];
    float value =
        first + (position - left) * (line[left + 1] - first);
    output[(size_t)blockIdx.x * points + point] = value;
}

extern "C" void solve(const unsigned short* spectra,
                      const float* table, float* output, int lines,
                      int samples, int cropStart, int cropWidth,
                      int points) {
    dim3 grid(lines, (points + threads - 1) / threads);
    resample<<<grid, threads>>>(spectra, table, output, samples,
                                cropStart, cropWidth, points);
}
