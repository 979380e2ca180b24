#include "compute/core/error.h"
#include "compute/core/gpu.h"
#include "compute/core/launch.cuh"
#include "compute/mandelbrot/escape.h"

namespace warpscope::mandelbrot {
namespace {

// A warp covers 8×4 pixels. Nearby pixels escape at similar times, so there is little divergence.
constexpr int tileWidth = 8;
constexpr int tileHeight = 16;

// The most iterations in one launch. A later pass continues the unfinished orbits.
constexpr int iterationsPerPass = 1 << 17;
constexpr double longestLaunchSeconds = 0.02;
constexpr int unfinished = -2;

template <typename T>
struct Pass {
    const Complex<T>* columns;
    const Complex<T>* rows;
    /// The band's orbits between passes.
    Complex<T>* paused;
    /// Set if any orbit is paused.
    int* anyPaused;
    int width;
    int firstRow;
    int endRow;
    int firstIteration;
    int endIteration;
    bool skipKnownInterior;
};

// Iterates in batches while the orbit stays bounded, and tests for escape only after each batch.
template <int batchSteps, typename T>
__device__ bool advanceInBatches(Complex<T>& z, int& n, Complex<T> c, int end) {
    for (const int lastStart = end - batchSteps; n <= lastStart; n += batchSteps) {
        Complex<T> ahead = z;
#pragma unroll
        for (int i = 0; i < batchSteps; ++i)
            ahead = squareAndAdd(ahead, c);
        if (!isBounded(ahead))
            return false;
        z = ahead;
    }
    return true;
}

// Without `batched`, only the plain loop at the end runs, which tests for escape after every step.
template <typename T, bool batched>
__global__ void __launch_bounds__(tileWidth* tileHeight) escapePixels(Pass<T> pass, Recorder recorder) {
    const int x = blockIdx.x * tileWidth + threadIdx.x;
    const int y = pass.firstRow + blockIdx.y * tileHeight + threadIdx.y;
    if (x >= pass.width || y >= pass.endRow)
        return;
    const std::int64_t pixel = std::int64_t{y} * pass.width + x;
    const std::int64_t slot = std::int64_t{y - pass.firstRow} * pass.width + x;
    const Complex<T> c = pass.columns[x] + pass.rows[y];
    Complex<T> z;
    int n = pass.firstIteration;
    if (n > 0) {
        if (recorder.counts[pixel] != unfinished)
            return;
        z = pass.paused[slot];
    } else if (pass.skipKnownInterior && isKnownInterior(c)) {
        recorder.store(pixel, neverEscapes, 0);
        return;
    }

    // Short batches first, for pixels that escape early; then long ones, which need fewer tests.
    const int end = pass.endIteration;
    if (batched && advanceInBatches<8>(z, n, c, min(end, n + 128))) {
        advanceInBatches<128>(z, n, c, end);
        advanceInBatches<8>(z, n, c, end);
    }
    for (; n < end && isBounded(z); ++n)
        z = squareAndAdd(z, c);

    if (!isBounded(z)) {
        recorder.store(pixel, n, recorder.offsets ? smoothingOffset(z, c) : 0);
    } else if (n == recorder.limit) {
        recorder.store(pixel, neverEscapes, 0);
    } else {
        recorder.counts[pixel] = unfinished;
        pass.paused[slot] = z;
        *pass.anyPaused = 1;
    }
}

// The number of rows that finish within a launch's time limit even if no pixel escapes.
int rowsPerLaunch(const EscapeJob& job) {
    const GpuInfo& gpu = gpuInfo();
    const double rate = gpu.nominalFloatFmaPerSecond / (job.doubles ? gpu.floatToDoubleRatio : 1);
    const double rowOperations = 4.0 * job.width * std::min(job.limit, iterationsPerPass);
    const int mostRows = std::min(job.height, 65535 * tileHeight);
    return static_cast<int>(std::clamp<double>(rate * longestLaunchSeconds / rowOperations, 1, mostRows));
}

template <typename T>
Program escapeProgram(const EscapeJob& job, bool batched, const Stream& stream) {
    const int bandRows = rowsPerLaunch(job);
    const bool canPause = job.limit > iterationsPerPass;
    const Array paused =
        canPause ? allocateOnDevice({elementTypeOf<T>(), {bandRows, job.width, 2}}, stream) : Array();
    const Array anyPaused = canPause ? allocateOnDevice({ElementType::Int32, {1}}, stream) : Array();
    const Array anyPausedOnHost = canPause ? allocatePinned(anyPaused.layout()) : Array();
    return inSlices(job.height, bandRows, [=](const Step& step, int firstRow, int endRow) {
        Pass<T> pass{.columns = offsetsIn<T>(step.inputs[0]),
                     .rows = offsetsIn<T>(step.inputs[1]),
                     .paused = reinterpret_cast<Complex<T>*>(paused.bytes()),
                     .anyPaused = reinterpret_cast<int*>(anyPaused.bytes()),
                     .width = job.width,
                     .firstRow = firstRow,
                     .endRow = endRow,
                     .skipKnownInterior = job.skipKnownInterior};
        const dim3 tiles(divideRoundingUp(job.width, tileWidth),
                         divideRoundingUp(endRow - firstRow, tileHeight));
        for (;; pass.firstIteration = pass.endIteration) {
            pass.endIteration = std::min(job.limit, pass.firstIteration + iterationsPerPass);
            if (canPause)
                fillBytesAsync(anyPaused, 0, step.stream);
            launchKernel(batched ? "escape loop" : "plain escape loop",
                         batched ? escapePixels<T, true> : escapePixels<T, false>,
                         {tiles, dim3(tileWidth, tileHeight)}, step.stream, pass,
                         Recorder(job, step.outputs));
            if (pass.endIteration == job.limit)
                return;
            copyAsync(anyPaused, anyPausedOnHost, step.stream);
            step.stream.wait();
            if (*anyPausedOnHost.data<std::int32_t>() == 0)
                return;
            throwIfCancelled(step.stop);
        }
    });
}

} // namespace

Program cudaEscape(const EscapeJob& job, const Stream& stream) {
    return job.doubles ? escapeProgram<double>(job, true, stream) : escapeProgram<float>(job, true, stream);
}

Program cudaEscapeUnbatched(const EscapeJob& job, const Stream& stream) {
    return job.doubles ? escapeProgram<double>(job, false, stream) : escapeProgram<float>(job, false, stream);
}

} // namespace warpscope::mandelbrot
