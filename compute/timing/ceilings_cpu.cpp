#include "compute/core/copy.h"
#include "compute/core/memory.h"
#include "compute/core/parallel.h"
#include "compute/timing/ceilings.h"

#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/timing/ceilings_cpu.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Twelve independent chains hide the latency of two FMA units and still fit AVX2's registers. Returns the
// number of FMAs, and stores the chains' sum in `result` so that none can be optimised away.
template <typename T>
double spinFma(int rounds, double* result) {
    constexpr int chains = 12;
    const hn::ScalableTag<T> tag;
    const auto factor = hn::Set(tag, static_cast<T>(0.999));
    const auto term = hn::Set(tag, static_cast<T>(0.001));
    hn::Vec<decltype(tag)> values[chains];
    for (int chain = 0; chain < chains; ++chain)
        values[chain] = hn::Iota(tag, static_cast<T>(chain + 2));
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
        for (auto& value : values)
            value = hn::MulAdd(value, factor, term);
    }
    auto sum = hn::Zero(tag);
    for (const auto& value : values)
        sum = hn::Add(sum, value);
    *result = hn::GetLane(hn::SumOfLanes(tag, sum));
    return static_cast<double>(rounds) * chains * hn::Lanes(tag);
}

double spinFmaOf(bool doubles, int rounds, double* result) {
    return doubles ? spinFma<double>(rounds, result) : spinFma<float>(rounds, result);
}

} // namespace warpscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope {
namespace {

HWY_EXPORT(spinFmaOf);

double measureRate(bool doubles, const StoppingRule& rule) {
    std::atomic<double> done{0};
    const Statistics time = sampleUntil(rule, [&] {
        done = 0;
        const Stopwatch stopwatch;
        parallelFor(64 * workerThreadCount(), 1, [&](std::int64_t first, std::int64_t last) {
            double result = 0;
            for (std::int64_t piece = first; piece < last; ++piece)
                done += HWY_DYNAMIC_DISPATCH(spinFmaOf)(doubles, 200'000, &result);
        });
        return stopwatch.elapsed();
    });
    return done / std::chrono::duration<double>(time.median).count();
}

} // namespace

double measureCpuCopyRate(const StoppingRule& rule) {
    const std::int64_t mebibytes =
        std::clamp<std::int64_t>(availableHostBytes() >> 22, 1, 16 * std::clamp(workerThreadCount(), 8, 32));
    const Layout layout{ElementType::UInt8, {mebibytes, 1 << 20}};
    const Array from(layout);
    const Array to(layout);
    const auto forPieces = [&](const auto& work) {
        const Stopwatch stopwatch;
        parallelFor(layout.shape[0], 1, [&](std::int64_t first, std::int64_t last) {
            work(from.slice(first, last - first), to.slice(first, last - first));
        });
        return stopwatch.elapsed();
    };
    // The first touch maps the pages.
    forPieces([](const Array& source, const Array& target) {
        std::ranges::fill(source.values<std::uint8_t>(), 0x5A);
        copyNonTemporal(source, target);
    });
    const Statistics time = sampleUntil(rule, [&] { return forPieces(copyNonTemporal); });
    return 2.0 * static_cast<double>(layout.byteCount()) / std::chrono::duration<double>(time.median).count();
}

FmaRates measureCpuFmaRates(const StoppingRule& rule) {
    return {measureRate(false, rule), measureRate(true, rule)};
}

} // namespace warpscope
#endif
