// The table sits in __constant__ memory, copied there a piece at a time.
#include <algorithm>
#include <cuda_runtime.h>

constexpr int Piece = 2048;
__constant__ float positions[Piece];

__global__ void resample(const unsigned short* in, float* out, int samples, int width, int points,
                         int count) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    if (x >= count)
        return;
    float r = positions[x];
    int i = min(max(__float2int_rd(r), 0), width - 2);
    const unsigned short* line = in + (size_t)blockIdx.y * samples;
    float a = line[i], b = line[i + 1];
    out[(size_t)blockIdx.y * points + x] = fmaf(r - i, b - a, a);
}

extern "C" void solve(const unsigned short* spectra, const float* table, float* output, int lines,
                      int samples, int cropStart, int cropWidth, int points) {
    for (int done = 0; done < points; done += Piece) {
        int count = std::min(Piece, points - done);
        cudaMemcpyToSymbol(positions, table + done, count * sizeof(float), 0, cudaMemcpyDeviceToDevice);
        resample<<<dim3((count + 255) / 256, lines), 256>>>(spectra + cropStart, output + done, samples,
                                                            cropWidth, points, count);
    }
}
