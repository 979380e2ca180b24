#include "app/cli/benchmark.h"

#include "compute/core/gpu.h"
#include "widgets/format.h"

namespace warpscope {
namespace {

double seconds(const Statistics& time) {
    return std::chrono::duration<double>(time.median).count();
}

bool allAgree(const std::vector<VariantTiming>& variants) {
    return std::all_of(variants.begin() + 1, variants.end(), [](const VariantTiming& variant) {
        return variant.agreement && variant.agreement->holds();
    });
}

} // namespace

bool BenchmarkResult::resultsAgree() const {
    return allAgree(whole) && (!sample || allAgree(sample->variants));
}

BenchmarkRunner::BenchmarkRunner(bool withGpu, bool quick)
    : m_quick(quick), m_rule{.timeLimit = Milliseconds(quick ? 40 : 600)} {
    m_ceilings.cpu = measureCpuFmaRates(m_rule);
    if constexpr (builtWithCuda) {
        if (withGpu) {
            m_stream = Stream(Stream::Priority::Background);
            m_ceilings.gpu = measureGpuCeilings(m_stream, m_rule);
        }
    }
}

std::vector<VariantTiming> BenchmarkRunner::timeAll(Workload workload) const {
    Comparison comparison(std::move(workload), m_stream, [this] {
        if constexpr (builtWithCuda)
            flushDeviceCache(m_stream);
    });
    for (int variant = 0; variant < comparison.variantCount(); ++variant) {
        // The first sample allocates and checks, and its time is not the rule's to count.
        comparison.measure(variant);
        sampleUntil(m_rule, [&] { return comparison.measure(variant); });
    }
    return comparison.timings();
}

BenchmarkResult BenchmarkRunner::run(const Benchmark& benchmark) const {
    Workload workload = benchmark.makeWorkload();
    BenchmarkResult result{benchmark.name, workload.bytes};
    const Budget budget{.time = m_rule.timeLimit, .bytes = workload.bytes};
    if (const double share = affordableShare(workload, budget); share < 1) {
        const Workload sample = workload.sample(share);
        result.sample = {timeAll(sample), sample.operations / workload.operations};
        workload.variants.erase(workload.variants.begin());
    }
    result.whole = timeAll(workload);
    judge(benchmark, workload, result);
    return result;
}

void BenchmarkRunner::judge(const Benchmark& benchmark, const Workload& workload,
                            BenchmarkResult& result) const {
    using enum Benchmark::Yardstick;
    const Benchmark::Yardstick yardstick = benchmark.yardstick;
    const Statistics& fastest = result.whole.back().kernel;
    if (yardstick == FloatFma || yardstick == DoubleFma) {
        const auto shareOfRate = [&](const Statistics& time, const FmaRates& rates) {
            return workload.operations / seconds(time) /
                   (yardstick == FloatFma ? rates.floats : rates.doubles);
        };
        const auto tuned =
            std::ranges::find(result.whole, workload.fastest(Processor::Cpu).name, &VariantTiming::name);
        result.cpuShare = shareOfRate(tuned->kernel, m_ceilings.cpu);
        if (m_ceilings.gpu)
            result.gpuShare = shareOfRate(fastest, m_ceilings.gpu->fma);
    }
    if constexpr (builtWithCuda) {
        if (yardstick == Copy && m_ceilings.gpu) {
            result.copy = timeDeviceCopy(workload.bytes, m_stream, m_rule);
            result.gpuShare = result.copy->median / fastest.median;
        }
    }
    if (benchmark.lines > 0)
        result.linesPerSecond = benchmark.lines / seconds(fastest);

    if (m_quick || !m_ceilings.gpu || benchmark.goal == 0)
        return;
    if (yardstick == Microseconds) {
        result.goal = timeText(Milliseconds(benchmark.goal / 1000));
        result.goalIsMet = 1e6 * seconds(fastest) <= benchmark.goal;
    } else if (yardstick == LinesPerSecond) {
        result.goal = QObject::tr("%1 M lines/s").arg(benchmark.goal / 1e6);
        result.goalIsMet = result.linesPerSecond >= benchmark.goal;
    } else {
        result.goal = QString::number(100 * benchmark.goal) + u'%';
        result.goalIsMet = result.gpuShare >= benchmark.goal;
    }
}

} // namespace warpscope
