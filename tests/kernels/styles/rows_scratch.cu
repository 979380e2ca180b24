// Two launches that pass each row's start through cudaMalloc scratch, cleared with cudaMemset.
#include <cuda_runtime.h>

__global__ void findStarts(const unsigned char* in, int* starts, int w, int marker) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned char* row = in + (size_t)blockIdx.y * w;
    if (x < w && row[x] == marker && row[(x + w - 1) % w] != marker)
        atomicMax(starts + blockIdx.y, x);
}

__global__ void rotateRows(const unsigned char* in, unsigned char* out, const int* starts, int w) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    size_t row = (size_t)blockIdx.y * w;
    if (x < w)
        out[row + (x + w - starts[blockIdx.y]) % w] = in[row + x];
}

extern "C" void solve(const unsigned char* input, unsigned char* output, int height, int width, int marker) {
    int* starts = nullptr;
    if (cudaMalloc(&starts, height * sizeof(int)) != cudaSuccess)
        return;
    cudaMemset(starts, 0, height * sizeof(int));
    dim3 grid((width + 127) / 128, height);
    findStarts<<<grid, 128>>>(input, starts, width, marker);
    rotateRows<<<grid, 128>>>(input, output, starts, width);
    cudaDeviceSynchronize();
    cudaFree(starts);
}
