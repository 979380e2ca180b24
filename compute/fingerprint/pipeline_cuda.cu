#include "compute/core/launch.cuh"
#include "compute/fingerprint/device_fft.h"
#include "compute/fingerprint/pipeline.h"

namespace warpscope::fingerprint {
namespace {

constexpr int blockThreads = 256;
constexpr int pointsPerThread = 4;
constexpr int linesPerBlock = 4;

template <typename T>
struct Resampling {
    /// The crop's first sample in line 0.
    const T* cropped;
    const std::int32_t* indices;
    const float* fractions;
    const float* weights;
    /// A cropped line for each frame.
    const float* backgrounds;
    std::int64_t firstLine;
    std::int64_t endLine;
    /// Where `firstLine` goes.
    float* output;
};

// A thread keeps its table entries in registers over several lines. The output is five times the input and is
// never read again here, so it goes out in 16-byte streaming stores.
template <typename T, bool asFringe>
__global__ void __launch_bounds__(blockThreads)
    resample(SpectraJob job, Resampling<T> work, unsigned blocksPerLine) {
    const int firstPoint = (blockIdx.x % blocksPerLine * blockThreads + threadIdx.x) * pointsPerThread;
    if (firstPoint >= job.points)
        return;
    int indices[pointsPerThread];
    float fractions[pointsPerThread];
    float weights[pointsPerThread];
#pragma unroll
    for (int i = 0; i < pointsPerThread; ++i) {
        const int point = min(firstPoint + i, job.points - 1);
        indices[i] = __ldg(work.indices + point);
        fractions[i] = __ldg(work.fractions + point);
        weights[i] = asFringe ? __ldg(work.weights + point) : 1;
    }

    const std::int64_t firstLine = work.firstLine + std::int64_t{blockIdx.x / blocksPerLine} * linesPerBlock;
    float values[linesPerBlock][pointsPerThread];
#pragma unroll
    for (int row = 0; row < linesPerBlock; ++row) {
        const std::int64_t line = firstLine + row < work.endLine ? firstLine + row : firstLine;
        const T* samples = work.cropped + line * job.samples;
        const float* background =
            asFringe ? work.backgrounds + line / job.linesPerFrame * (job.crop.end - job.crop.first)
                     : nullptr;
#pragma unroll
        for (int i = 0; i < pointsPerThread; ++i) {
            float left = __ldg(samples + indices[i]);
            float right = __ldg(samples + indices[i] + 1);
            if (asFringe) {
                left -= __ldg(background + indices[i]);
                right -= __ldg(background + indices[i] + 1);
            }
            values[row][i] = weights[i] * interpolate(left, right, fractions[i]);
        }
    }
#pragma unroll
    for (int row = 0; row < linesPerBlock; ++row) {
        if (firstLine + row >= work.endLine)
            return;
        float* output = work.output + (firstLine + row - work.firstLine) * job.points + firstPoint;
        const float* value = values[row];
        if (job.points % pointsPerThread == 0) {
            __stcs(reinterpret_cast<float4*>(output), make_float4(value[0], value[1], value[2], value[3]));
            continue;
        }
#pragma unroll
        for (int i = 0; i < pointsPerThread; ++i) {
            if (firstPoint + i < job.points)
                output[i] = value[i];
        }
    }
}

constexpr int meanTile = 32;

// Sums of 16-bit counts are exact in a double, so their order cannot change the mean.
template <typename T>
__global__ void averageLines(SpectraJob job, const T* __restrict__ cropped, float* __restrict__ means,
                             unsigned tilesPerFrame) {
    __shared__ double partial[meanTile][meanTile];
    const int width = job.crop.end - job.crop.first;
    const std::int64_t frame = blockIdx.x / tilesPerFrame;
    const int x = blockIdx.x % tilesPerFrame * meanTile + threadIdx.x;
    double sum = 0;
    for (std::int64_t line = threadIdx.y; x < width && line < job.linesPerFrame; line += meanTile)
        sum += cropped[(frame * job.linesPerFrame + line) * job.samples + x];
    partial[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.y != 0 || x >= width)
        return;
    for (int row = 1; row < meanTile; ++row)
        sum += partial[row][threadIdx.x];
    means[frame * width + x] = static_cast<float>(sum / static_cast<double>(job.linesPerFrame));
}

// A block a line.
__global__ void toDecibels(SpectraJob job, const float2* __restrict__ spectra, float* __restrict__ bscan) {
    const std::int64_t line = blockIdx.x;
    for (int depth = threadIdx.x; depth < job.depths(); depth += blockDim.x) {
        const float2 value = spectra[line * job.bins() + depth];
        bscan[line * job.depths() + depth] = decibels(value.x, value.y);
    }
}

template <typename T>
const T* croppedOf(const SpectraJob& job, const Step& step) {
    return step.inputs[SpectraJob::Spectra].data<T>() + job.crop.first;
}

// With `backgrounds` the result is the fringe: background removed and window applied.
template <typename T>
void launchResampling(const SpectraJob& job, const Step& step, const float* backgrounds,
                      std::int64_t firstLine, std::int64_t lines, float* output) {
    const Resampling<T> work{.cropped = croppedOf<T>(job, step),
                             .indices = step.inputs[SpectraJob::Indices].data<std::int32_t>(),
                             .fractions = step.inputs[SpectraJob::Fractions].data<float>(),
                             .weights = step.inputs[SpectraJob::Weights].data<float>(),
                             .backgrounds = backgrounds,
                             .firstLine = firstLine,
                             .endLine = firstLine + lines,
                             .output = output};
    const unsigned blocksPerLine = divideRoundingUp(job.points, blockThreads * pointsPerThread);
    const dim3 blocks(divideRoundingUp<std::int64_t>(lines, linesPerBlock) * blocksPerLine);
    launchKernel("crop and resample", backgrounds ? resample<T, true> : resample<T, false>,
                 {blocks, dim3(blockThreads)}, step.stream, job, work, blocksPerLine);
}

template <typename T>
Program bscanProgram(const SpectraJob& job, const Stream& stream) {
    // Lines pass through scratch memory in equal batches, which one cuFFT plan serves.
    constexpr std::int64_t scratchPoints = std::int64_t{32} << 20;
    const std::int64_t batches = divideRoundingUp(job.lines(), scratchPoints / job.points);
    const std::int64_t batchLines = divideRoundingUp(job.lines(), batches);
    const DeviceFft fft(job.points, static_cast<int>(batchLines), stream);
    const Array fringes = allocateOnDevice({ElementType::Float32, {batchLines, job.points}}, stream);
    const Array spectra = allocateOnDevice({ElementType::Float32, {batchLines, job.bins(), 2}}, stream);
    const Array backgrounds =
        allocateOnDevice({ElementType::Float32, {job.frames, job.crop.width()}}, stream);
    fillBytesAsync(backgrounds, 0, stream);

    return {[=](const Step& step) {
        if (job.subtractMean) {
            const unsigned tiles = divideRoundingUp(job.crop.width(), meanTile);
            launchKernel("mean line", averageLines<T>, {dim3(job.frames * tiles), dim3(meanTile, meanTile)},
                         step.stream, job, croppedOf<T>(job, step), backgrounds.data<float>(), tiles);
        }
        for (std::int64_t first = 0; first < job.lines(); first += batchLines) {
            const std::int64_t lines = std::min(batchLines, job.lines() - first);
            launchResampling<T>(job, step, backgrounds.data<float>(), first, lines, fringes.data<float>());
            fft.transform(fringes, spectra, step.stream);
            launchKernel("decibels", toDecibels, {dim3(lines), dim3(blockThreads)}, step.stream, job,
                         reinterpret_cast<const float2*>(spectra.bytes()),
                         step.outputs[job.bscanOutput].data<float>() + first * job.depths());
        }
    }};
}

template <typename T>
Program pipelineProgram(const SpectraJob& job, const Stream& stream) {
    const Program bscan = job.bscanOutput >= 0 ? bscanProgram<T>(job, stream) : Program();
    return {[=](const Step& step) {
        if (job.resampledOutput >= 0)
            launchResampling<T>(job, step, nullptr, 0, job.lines(),
                                step.outputs[job.resampledOutput].data<float>());
        if (bscan.step)
            bscan.step(step);
    }};
}

} // namespace

Program cudaPipeline(const SpectraJob& job, const Stream& stream) {
    return visitSampleType(job, [&](auto zero) { return pipelineProgram<decltype(zero)>(job, stream); });
}

} // namespace warpscope::fingerprint
