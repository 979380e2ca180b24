#include "compute/core/launch.cuh"
#include "compute/fingerprint/device_fft.h"
#include "compute/fingerprint/fused_bscan.h"
#include "compute/fingerprint/pipeline.h"

namespace warpscope::fingerprint {
namespace {

constexpr int blockThreads = 256;
constexpr int pointsPerThread = 4;
constexpr int linesPerBlock = 4;

// A thread keeps its table entries in registers over several lines. The output is most of the traffic and is
// never read again here, so it goes out in 16-byte streaming stores.
template <typename T>
__global__ void __launch_bounds__(blockThreads)
    resampleLinearly(SpectraJob job, Tables tables, const T* cropped, float* resampled,
                     unsigned blocksPerLine) {
    const int firstPoint = (blockIdx.x % blocksPerLine * blockThreads + threadIdx.x) * pointsPerThread;
    if (firstPoint >= job.points)
        return;
    int indices[pointsPerThread];
    float fractions[pointsPerThread];
#pragma unroll
    for (int i = 0; i < pointsPerThread; ++i) {
        const int point = min(firstPoint + i, job.points - 1);
        indices[i] = __ldg(tables.firstTaps + point);
        fractions[i] = __ldg(tables.shares + point);
    }

    const std::int64_t firstLine = std::int64_t{blockIdx.x / blocksPerLine} * linesPerBlock;
    float values[linesPerBlock][pointsPerThread];
#pragma unroll
    for (int row = 0; row < linesPerBlock; ++row) {
        const T* samples =
            cropped + (firstLine + row < job.lines() ? firstLine + row : firstLine) * job.samples;
#pragma unroll
        for (int i = 0; i < pointsPerThread; ++i) {
            const float left = __ldg(samples + indices[i]);
            values[row][i] = left + fractions[i] * (__ldg(samples + indices[i] + 1) - left);
        }
    }

#pragma unroll
    for (int row = 0; row < linesPerBlock; ++row) {
        if (firstLine + row >= job.lines())
            return;
        float* output = resampled + (firstLine + row) * job.points + firstPoint;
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

// This and the other kernels for the general case use one block per line.
template <typename T>
__global__ void resampleByTaps(SpectraJob job, Tables tables, const T* __restrict__ cropped,
                               float* __restrict__ resampled) {
    const std::int64_t line = blockIdx.x;
    for (int j = threadIdx.x; j < job.points; j += blockDim.x)
        resampled[line * job.points + j] = resampledAt(job, tables, cropped + line * job.samples, j);
}

template <typename T>
__global__ void makeFringes(SpectraJob job, Tables tables, const T* __restrict__ cropped,
                            std::int64_t firstLine, float* cleanedLines, float* __restrict__ fringes) {
    const std::int64_t line = firstLine + blockIdx.x;
    float* cleaned = cleanedLines + std::int64_t{blockIdx.x} * job.width;
    for (int x = threadIdx.x; x < job.width; x += blockDim.x)
        cleaned[x] = withoutBackground(job, cropped + line * job.samples, backgroundOf(job, tables, line), x);
    __syncthreads();
    for (int j = threadIdx.x; j < job.points; j += blockDim.x) {
        const std::int64_t point = std::int64_t{blockIdx.x} * job.points + j;
        const float value = resampledAt(job, tables, cleaned, j);
        if (job.complexFringe)
            reinterpret_cast<float2*>(fringes)[point] = {value * tables.weights[j],
                                                         value * tables.weights[job.points + j]};
        else
            fringes[point] = value * tables.weights[j];
    }
}

constexpr int meanTile = 32;
constexpr int meanRows = 8;

// Sums of 16-bit counts are exact, so their order cannot change the mean.
template <typename T>
__global__ void averageLines(SpectraJob job, const T* __restrict__ cropped, float* __restrict__ means,
                             unsigned tilesPerFrame) {
    using Sum = std::conditional_t<std::is_integral_v<T>, std::uint64_t, double>;
    __shared__ Sum partial[meanRows][meanTile];
    const std::int64_t frame = blockIdx.x / tilesPerFrame;
    const int x = blockIdx.x % tilesPerFrame * meanTile + threadIdx.x;
    const T* column = cropped + frame * job.linesPerFrame * job.samples + min(x, job.width - 1);
    Sum sum = 0;
#pragma unroll 16
    for (std::int64_t line = threadIdx.y; line < job.linesPerFrame; line += meanRows)
        sum += column[line * job.samples];
    partial[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.y != 0 || x >= job.width)
        return;
    for (int row = 1; row < meanRows; ++row)
        sum += partial[row][threadIdx.x];
    means[frame * job.width + x] =
        static_cast<float>(static_cast<double>(sum) / static_cast<double>(job.linesPerFrame));
}

__global__ void toDecibels(SpectraJob job, const float2* __restrict__ spectra, float* __restrict__ bscan) {
    const std::int64_t line = blockIdx.x;
    for (int depth = threadIdx.x; depth < job.depths; depth += blockDim.x) {
        const float2 value = spectra[line * job.bins() + depth];
        bscan[line * job.depths + depth] = decibels(value.x, value.y);
    }
}

template <typename T>
void launchResampling(const SpectraJob& job, const Step& step) {
    auto* output = step.outputs[job.resampledOutput].data<float>();
    if (job.taps > 2) {
        launchKernel("crop and resample by taps", resampleByTaps<T>, {dim3(job.lines()), dim3(blockThreads)},
                     step.stream, job, Tables(step), croppedOf<T>(job, step), output);
        return;
    }
    const unsigned blocksPerLine = divideRoundingUp(job.points, blockThreads * pointsPerThread);
    const dim3 blocks(divideRoundingUp<std::int64_t>(job.lines(), linesPerBlock) * blocksPerLine);
    launchKernel("crop and resample", resampleLinearly<T>, {blocks, dim3(blockThreads)}, step.stream, job,
                 Tables(step), croppedOf<T>(job, step), output, blocksPerLine);
}

// For any length. Lines pass through scratch memory in equal batches, which one cuFFT plan serves.
template <typename T>
BscanLauncher bscanByCufft(const SpectraJob& job, const Stream& stream) {
    constexpr std::int64_t scratchPoints = std::int64_t{16} << 20;
    const std::int64_t batches =
        divideRoundingUp(job.lines(), scratchPoints / std::max(job.points, job.width));
    const std::int64_t batchLines = divideRoundingUp(job.lines(), batches);
    const DeviceFft fft(job.points, job.complexFringe, static_cast<int>(batchLines), stream);
    const Array cleaned = allocateOnDevice({ElementType::Float32, {batchLines, job.width}}, stream);
    const Array fringes =
        allocateOnDevice({ElementType::Float32, {batchLines, job.points, job.complexFringe ? 2 : 1}}, stream);
    const Array spectra = allocateOnDevice({ElementType::Float32, {batchLines, job.bins(), 2}}, stream);
    return [=](const Step& step, const Tables& tables) {
        for (std::int64_t first = 0; first < job.lines(); first += batchLines) {
            const LaunchShape shape{dim3(std::min(batchLines, job.lines() - first)), dim3(blockThreads)};
            launchKernel("fringes", makeFringes<T>, shape, step.stream, job, tables, croppedOf<T>(job, step),
                         first, cleaned.data<float>(), fringes.data<float>());
            fft.transform(fringes, spectra, step.stream);
            launchKernel("decibels", toDecibels, shape, step.stream, job,
                         reinterpret_cast<const float2*>(spectra.bytes()),
                         step.outputs[job.bscanOutput].data<float>() + first * job.depths);
        }
    };
}

template <typename T>
Program pipelineProgram(const SpectraJob& job, const Stream& stream) {
    if (job.bscanOutput < 0)
        return {[=](const Step& step) { launchResampling<T>(job, step); }};
    const BscanLauncher bscan = fusedBscanFits(job) ? fusedBscan(job, stream) : bscanByCufft<T>(job, stream);
    const Array means = allocateOnDevice({ElementType::Float32, {job.frames, job.width}}, stream);
    return {[=](const Step& step) {
        if (job.resampledOutput >= 0)
            launchResampling<T>(job, step);
        Tables tables(step);
        if (job.subtractMean) {
            const unsigned tiles = divideRoundingUp(job.width, meanTile);
            launchKernel("mean line", averageLines<T>, {dim3(job.frames * tiles), dim3(meanTile, meanRows)},
                         step.stream, job, croppedOf<T>(job, step), means.data<float>(), tiles);
            tables.background = means.data<float>();
        }
        bscan(step, tables);
    }};
}

} // namespace

Program cudaPipeline(const SpectraJob& job, const Stream& stream) {
    return visitSampleType(job, [&](auto zero) { return pipelineProgram<decltype(zero)>(job, stream); });
}

} // namespace warpscope::fingerprint
