#include "compute/fingerprint/fused_bscan.h"

#include "compute/core/launch.cuh"
#include "compute/fingerprint/block_fft.cuh"

// One block processes one line in shared memory, so only the crop and the decibels use device memory. A real
// fringe of M points is packed into a complex FFT of M/2 points, whose result is then unpacked.
namespace warpscope::fingerprint {
namespace {

// The FFT's twiddle factors, followed by those for unpacking a real line.
template <int n>
__global__ void fillTwiddles(float2* twiddles) {
    constexpr int own = BlockFft<n>::twiddleCount;
    const int index = static_cast<int>(threadItem());
    twiddles[index] = index < own ? BlockFft<n>::twiddle(index) : rootOfUnity(index - own, 2 * n);
}

template <int threads, typename T>
__device__ void loadLine(const SpectraJob& job, const T* __restrict__ cropped,
                         const float* __restrict__ background, float* line) {
    if (job.rollingRadius > 0) {
        for (int x = threadIdx.x; x < job.width; x += threads)
            line[x] = withoutBackground(job, cropped, background, x);
        return;
    }
    // All loads of a batch are issued before the first is used, to hide their latency.
    constexpr int batch = 12;
    for (int first = threadIdx.x; first < job.width; first += batch * threads) {
        float cleaned[batch];
#pragma unroll
        for (int i = 0; i < batch; ++i) {
            const int x = min(first + i * threads, job.width - 1);
            cleaned[i] = __ldg(cropped + x) - __ldg(background + x);
        }
#pragma unroll
        for (int i = 0; i < batch; ++i) {
            if (first + i * threads < job.width)
                line[first + i * threads] = cleaned[i];
        }
    }
}

template <int n, bool complexFringe, int taps>
__device__ __forceinline__ void loadFringe(const Tables& tables, const float* line,
                                           float2 (&values)[valuesPerThread]) {
    constexpr int points = complexFringe ? n : 2 * n;
    const auto resampled = [&](int first, const auto& shareOf) {
        const float base = line[first];
        float value = base;
#pragma unroll
        for (int tap = 1; tap < taps; ++tap)
            value = fmaf(shareOf((tap - 1) * points), line[first + tap] - base, value);
        return value;
    };
#pragma unroll
    for (int i = 0; i < valuesPerThread; ++i) {
        const int j = threadIdx.x + i * BlockFft<n>::threads;
        if constexpr (complexFringe) {
            const float value = resampled(__ldg(tables.firstTaps + j),
                                          [&](int row) { return __ldg(tables.shares + row + j); });
            values[i] = {value * __ldg(tables.weights + j), value * __ldg(tables.weights + points + j)};
        } else {
            const auto pairAt = [&](const float* table) {
                return __ldg(reinterpret_cast<const float2*>(table) + j);
            };
            const int2 first = __ldg(reinterpret_cast<const int2*>(tables.firstTaps) + j);
            const float2 weights = pairAt(tables.weights);
            values[i] = {
                weights.x * resampled(first.x, [&](int row) { return pairAt(tables.shares + row).x; }),
                weights.y * resampled(first.y, [&](int row) { return pairAt(tables.shares + row).y; })};
        }
    }
}

__device__ float fastDecibels(float2 value, float offset) {
    constexpr float decibelsPerOctave = 3.01029996F;
    return fmaf(decibelsPerOctave, __log2f(fmaf(value.x, value.x, value.y * value.y)), offset);
}

// Z[k] and Z[n − k] together give the real line's X[k] and X[n − k], so each thread finishes both for its
// lower eight values.
template <int n>
__device__ __forceinline__ void storeUntangled(const float2 (&values)[valuesPerThread], float2* shared,
                                               const float2* __restrict__ roots, float* __restrict__ depths,
                                               int depthCount) {
    constexpr int threads = BlockFft<n>::threads;
    constexpr int half = valuesPerThread / 2;
    constexpr float halving = -6.02059991F;
    __syncthreads();
#pragma unroll
    for (int i = half; i < valuesPerThread; ++i)
        shared[threadIdx.x + i * threads] = values[i];
    __syncthreads();
#pragma unroll
    for (int i = 0; i < half; ++i) {
        const int k = threadIdx.x + i * threads;
        const float2 own = values[i];
        const float2 partner = k == 0 ? own : shared[n - k];
        const float2 even{own.x + partner.x, own.y - partner.y};
        const float2 odd = float2{own.y + partner.y, partner.x - own.x} * __ldg(roots + k);
        if (k < depthCount)
            __stcs(depths + k, fastDecibels(even + odd, halving));
        if (n - k < depthCount)
            __stcs(depths + n - k, fastDecibels(even - odd, halving));
    }
    if (threadIdx.x == 0 && n / 2 < depthCount)
        depths[n / 2] = fastDecibels(values[half], 0);
}

template <int n, bool complexFringe>
__global__ void __launch_bounds__(BlockFft<n>::threads, n < 2048 ? 16 : 1024 / BlockFft<n>::threads)
    lineToDecibels(SpectraJob job, Tables tables, const void* spectra, const float2* __restrict__ twiddles,
                   float* __restrict__ bscan) {
    constexpr int threads = BlockFft<n>::threads;
    extern __shared__ float2 shared[]; // NOLINT(readability-redundant-declaration)
    auto* line = reinterpret_cast<float*>(shared);
    const std::int64_t first = std::int64_t{blockIdx.x} * job.samples + job.firstSample;
    const float* background = backgroundOf(job, tables, blockIdx.x);
    if (job.type == ElementType::UInt16)
        loadLine<threads>(job, static_cast<const std::uint16_t*>(spectra) + first, background, line);
    else
        loadLine<threads>(job, static_cast<const float*>(spectra) + first, background, line);
    __syncthreads();

    float2 values[valuesPerThread];
    if (job.taps == 2)
        loadFringe<n, complexFringe, 2>(tables, line, values);
    else
        loadFringe<n, complexFringe, 4>(tables, line, values);
    BlockFft<n>::transform(values, shared, twiddles);

    float* depths = bscan + std::int64_t{blockIdx.x} * job.depths;
    if constexpr (complexFringe) {
#pragma unroll
        for (int i = 0; i < valuesPerThread / 2; ++i) {
            if (const int k = threadIdx.x + i * threads; k < job.depths)
                __stcs(depths + k, fastDecibels(values[i], 0));
        }
    } else {
        storeUntangled<n>(values, shared, twiddles + BlockFft<n>::twiddleCount, depths, job.depths);
    }
}

template <int n, bool complexFringe>
BscanLauncher launcherFor(const SpectraJob& job, const Stream& stream) {
    constexpr int twiddleCount = BlockFft<n>::twiddleCount + n / 2;
    const Array twiddles = allocateOnDevice({ElementType::Float32, {twiddleCount, 2}}, stream);
    launchKernel("twiddles", fillTwiddles<n>, threadPerItem(twiddleCount), stream,
                 reinterpret_cast<float2*>(twiddles.bytes()));
    const LaunchShape shape{dim3(job.lines()), dim3(BlockFft<n>::threads),
                            std::max(std::size_t{BlockFft<n>::sharedBytes}, sizeof(float) * job.width)};
    return [=](const Step& step, const Tables& tables) {
        launchKernel("fused B-scan", lineToDecibels<n, complexFringe>, shape, step.stream, job, tables,
                     step.inputs[0].bytes(), reinterpret_cast<const float2*>(twiddles.bytes()),
                     step.outputs[job.bscanOutput].data<float>());
    };
}

template <int points>
BscanLauncher launcherForPoints(const SpectraJob& job, const Stream& stream) {
    return job.complexFringe ? launcherFor<points, true>(job, stream)
                             : launcherFor<points / 2, false>(job, stream);
}

} // namespace

BscanLauncher fusedBscan(const SpectraJob& job, const Stream& stream) {
    if (job.points == 1024)
        return launcherForPoints<1024>(job, stream);
    return job.points == 2048 ? launcherForPoints<2048>(job, stream) : launcherForPoints<4096>(job, stream);
}

} // namespace warpscope::fingerprint
