#include "compute/timing/ceilings.h"

#include "compute/core/gpu.h"
#include "compute/core/launch.cuh"
#include "compute/core/memory.h"

namespace warpscope {
namespace {

constexpr int fmaChains = 8;
constexpr int fmaRounds = 4096;

template <typename T>
__global__ void spinFma(T* results, T factor, T term) {
    T values[fmaChains];
    for (int chain = 0; chain < fmaChains; ++chain)
        values[chain] = static_cast<T>(threadIdx.x + chain);
#pragma unroll 64
    for (int round = 0; round < fmaRounds; ++round) {
        for (T& value : values)
            value = fma(value, factor, term);
    }
    T sum = 0;
    for (const T value : values)
        sum += value;
    results[threadItem()] = sum;
}

// Reading leaves clean cache lines. After writing, the next kernel would pay for the write-back.
__global__ void readAll(uint4* words, std::int64_t count) {
    if (const std::int64_t item = threadItem(); item < count) {
        const uint4 word = words[item];
        if (word.x == 0x12345678 && word.y == word.z && word.w == 0x9abcdef0)
            words[item].x = 0;
    }
}

__global__ void fillWithNoise(unsigned* words, std::int64_t count) {
    if (const std::int64_t item = threadItem(); item < count)
        words[item] = (item + 1) * 0x9E3779B97F4A7C15ULL >> 29;
}

__global__ void emptyKernel() {}

template <typename Work>
Statistics timeOnDevice(const Stream& stream, const StoppingRule& rule, bool flush, const Work& work) {
    const DeviceTimer timer;
    work();
    return sampleUntil(rule, [&] {
        if (flush)
            flushDeviceCache(stream);
        timer.start(stream);
        work();
        timer.stop(stream);
        return timer.elapsed();
    });
}

double perSecond(double amount, const Statistics& time) {
    return amount / std::chrono::duration<double>(time.median).count();
}

template <typename T>
double measureFmaRate(const Stream& stream, const StoppingRule& rule, int waves = 8) {
    const std::int64_t threads = std::int64_t{gpuInfo().multiprocessors} * 2048 * waves;
    const Array results = allocateOnDevice({elementTypeOf<T>(), {threads}}, stream);
    const Statistics time = timeOnDevice(stream, rule, false, [&] {
        launchKernel("FMA ceiling", spinFma<T>, threadPerItem(threads), stream, results.data<T>(),
                     static_cast<T>(0.999), static_cast<T>(0.001));
    });
    return perSecond(static_cast<double>(threads) * fmaChains * fmaRounds, time);
}

} // namespace

double gpuFloatToDoubleRatio() {
    static const double ratio = [] {
        const Stream stream(Stream::Priority::Interactive);
        const StoppingRule rule{.timeLimit = Milliseconds(10), .fewestSamples = 3, .mostSamples = 5};
        return measureFmaRate<float>(stream, rule, 1) / measureFmaRate<double>(stream, rule, 1);
    }();
    return ratio;
}

void flushDeviceCache(const Stream& stream) {
    const std::int64_t bytes = 4 * gpuInfo().cacheBytes;
    const Array other = allocateOnDevice({ElementType::UInt8, {bytes}}, stream);
    launchKernel("cache flush", readAll, threadPerItem(bytes / 16), stream,
                 reinterpret_cast<uint4*>(other.bytes()), bytes / 16);
}

Statistics timeDeviceCopy(std::int64_t bytes, const Stream& stream, const StoppingRule& rule) {
    const Layout half{ElementType::UInt32, {divideRoundingUp<std::int64_t>(bytes, 8)}};
    const Array from = allocateOnDevice(half, stream);
    const Array to = allocateOnDevice(half, stream);
    launchKernel("noise", fillWithNoise, threadPerItem(from.count()), stream, from.data<unsigned>(),
                 from.count());
    return timeOnDevice(stream, rule, true, [&] { copyAsync(from, to, stream); });
}

GpuCeilings measureGpuCeilings(const Stream& stream, const StoppingRule& rule) {
    GpuCeilings ceilings;
    ceilings.fma = {measureFmaRate<float>(stream, rule), measureFmaRate<double>(stream, rule)};

    const std::int64_t copyBytes = std::min(std::int64_t{4} << 30, availableDeviceBytes() / 2);
    ceilings.copyBytesPerSecond = perSecond(copyBytes, timeDeviceCopy(copyBytes, stream, rule));

    const Layout block{ElementType::UInt8, {std::int64_t{64} << 20}};
    const Array host = allocatePinned(block);
    const Array device = allocateOnDevice(block, stream);
    const auto linkRate = [&](const Array& from, const Array& to) {
        return perSecond(block.byteCount(),
                         timeOnDevice(stream, rule, false, [&] { copyAsync(from, to, stream); }));
    };
    ceilings.uploadBytesPerSecond = linkRate(host, device);
    ceilings.downloadBytesPerSecond = linkRate(device, host);
    ceilings.emptyLaunch = timeOnDevice(stream, rule, false, [&] {
                               launchKernel("empty launch", emptyKernel, threadPerItem(1, 1), stream);
                           }).median;
    return ceilings;
}

} // namespace warpscope
