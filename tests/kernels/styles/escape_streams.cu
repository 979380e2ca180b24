// Bands of rows on two streams, with a complex class. cudaMemset marks the interior, so only escapes are
// stored.
#include <cuda_runtime.h>

namespace {

struct Complex {
    double re, im;
    __host__ __device__ Complex operator*(Complex z) const {
        return {re * z.re - im * z.im, re * z.im + im * z.re};
    }
    __host__ __device__ Complex operator+(Complex z) const { return {re + z.re, im + z.im}; }
    __host__ __device__ double norm() const { return re * re + im * im; }
};

__global__ void escape(int* counts, int w, int firstRow, int endRow, Complex corner, double step, int limit) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = firstRow + blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= endRow)
        return;
    Complex c = corner + Complex{x * step, -y * step}, z{0, 0};
    int n = 0;
    for (; n < limit && z.norm() <= 4; ++n)
        z = z * z + c;
    if (z.norm() > 4)
        counts[y * w + x] = n;
}

} // namespace

extern "C" void solve(int* counts, int width, int height, double left, double top, double step, int limit) {
    cudaMemset(counts, 0xff, (size_t)width * height * sizeof(int));
    cudaDeviceSynchronize();
    cudaStream_t streams[2];
    for (cudaStream_t& stream : streams)
        cudaStreamCreate(&stream);
    const int band = 64;
    for (int y = 0; y < height; y += band)
        escape<<<dim3((width + 7) / 8, band / 8), dim3(8, 8), 0, streams[y / band % 2]>>>(
            counts, width, y, min(y + band, height), Complex{left, top}, step, limit);
    for (cudaStream_t stream : streams) {
        cudaStreamSynchronize(stream);
        cudaStreamDestroy(stream);
    }
}
