// A block a line: the cropped line is staged as floats in dynamic shared memory. Arguments come in a struct.
struct Job {
    const unsigned short* spectra;
    const float* table;
    float* output;
    int samples, first, width, points;
};

__global__ void resample(Job job) {
    extern __shared__ float line[];
    for (int i = threadIdx.x; i < job.width; i += blockDim.x)
        line[i] = job.spectra[(size_t)blockIdx.x * job.samples + job.first + i];
    __syncthreads();
    for (int x = threadIdx.x; x < job.points; x += blockDim.x) {
        float r = job.table[x];
        int i = min(max((int)floorf(r), 0), job.width - 2);
        job.output[(size_t)blockIdx.x * job.points + x] = line[i] + (r - i) * (line[i + 1] - line[i]);
    }
}

extern "C" void solve(const unsigned short* spectra, const float* table, float* output, int lines,
                      int samples, int cropStart, int cropWidth, int points) {
    Job job{spectra, table, output, samples, cropStart, cropWidth, points};
    resample<<<lines, 256, cropWidth * sizeof(float)>>>(job);
}
