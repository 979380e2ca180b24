#include "app/report/benchmark.h"

#include "app/report/machine.h"
#include "compute/core/gpu.h"
#include "widgets/format.h"

#include <QDate>

namespace warpscope {
namespace {

double seconds(const Statistics& time) {
    return std::chrono::duration<double>(time.median).count();
}

// A variant that would need longer for the whole job is timed on the sample alone.
constexpr Milliseconds longestRun{600};

} // namespace

BenchmarkRunner::BenchmarkRunner(bool withGpu, Pace pace)
    : m_pace(pace), m_rule{.timeLimit = Milliseconds(pace == Pace::Full   ? 600
                                                     : pace == Pace::Live ? 80
                                                                          : 20)} {
    m_ceilings.cpu = measureCpuFmaRates(m_rule);
    m_ceilings.cpuCopyBytesPerSecond = measureCpuCopyRate(m_rule);
    if constexpr (builtWithCuda) {
        if (withGpu) {
            m_stream = Stream(Stream::Priority::Background);
            m_ceilings.gpu = measureGpuCeilings(m_stream, m_rule);
        }
    }
}

Report BenchmarkRunner::emptyReport() const {
    return {describeMachine(), QDate::currentDate().toString(Qt::ISODate), m_pace == Pace::Quick, m_ceilings};
}

BenchmarkRunner::Timed BenchmarkRunner::timeAll(Workload workload, const StoppingRule& rule,
                                                const std::stop_token& stop) const {
    Comparison comparison(std::move(workload), m_stream, [this] {
        if constexpr (builtWithCuda)
            flushDeviceCache(m_stream);
    });
    for (int variant = 0; variant < comparison.variantCount(); ++variant) {
        // The first sample allocates and checks, and its time is not the rule's to count.
        comparison.measure(variant, stop);
        sampleUntil(rule, [&] { return comparison.measure(variant, stop); });
    }
    return {comparison.timings(), comparison.operations()};
}

void BenchmarkRunner::timeLadder(const Workload& workload, BenchmarkResult& result,
                                 const std::stop_token& stop) const {
    const Workload ladder = workload.withRungs();
    const Budget budget{.time = m_pace == Pace::Full ? longestRun : 3 * m_rule.timeLimit,
                        .bytes = workload.bytes};
    Workload affordable = ladder;
    affordable.variants.clear();
    double share = 1;
    for (int index = 0; const Variant& variant : ladder.variants) {
        const bool isTuned = variant.name == workload.fastest(Processor::Cpu).name ||
                             (variant.processor == Processor::Gpu && &variant == &ladder.variants.back());
        const bool runsHere = variant.processor == Processor::Cpu || !m_stream.isNull();
        const double own = isTuned || !runsHere ? 1 : affordableShare(ladder, budget, stop, index, m_stream);
        if (own >= 1)
            affordable.variants.push_back(variant);
        share = std::min(share, own);
        ++index;
    }
    if (share < 1) {
        const Workload sample = ladder.sample(share);
        result.sample = {timeAll(sample, m_rule, stop).variants, sample.operations / workload.operations};
    }
    const Timed whole = timeAll(affordable, m_rule, stop);
    result.whole = whole.variants;
    result.operations = whole.operations;
}

std::vector<SweepPoint> BenchmarkRunner::sweep(const Workload& workload, const std::stop_token& stop) const {
    const StoppingRule rule{.timeLimit = m_rule.timeLimit / 10, .fewestSamples = 5, .mostSamples = 30};
    const double step = m_pace == Pace::Quick ? 64 : 4;
    std::vector<SweepPoint> points;
    // Without a GPU the plain code takes part, and sets how large the sweep can start.
    double share =
        m_stream.isNull() ? affordableShare(workload, {m_rule.timeLimit, workload.bytes}, stop) : 1;
    for (; points.size() < 12; share /= step) {
        Workload part = share < 1 ? workload.sample(share) : workload;
        if (!points.empty() && part.items >= points.front().items)
            break;
        if (!m_stream.isNull())
            part.variants.erase(part.variants.begin());
        const std::vector<VariantTiming> pair = timeAll(part, rule, stop).variants;
        points.insert(points.begin(), {part.items, pair.front().kernel.median, pair.back().kernel.median,
                                       pair.back().endToEnd.median});
    }
    return points;
}

BenchmarkResult BenchmarkRunner::run(const Scene& scene, const Benchmark& benchmark,
                                     const std::stop_token& stop) const {
    Workload workload = benchmark.makeWorkload();
    BenchmarkResult result{scene.info().command, benchmark.name};
    if (const double share = m_pace == Pace::Live ? affordableShare(workload, {longestRun / 2}, stop, 1) : 1;
        share < 1) {
        const double items = workload.items;
        workload = workload.sample(share);
        result.name = QObject::tr("%1% of %2").arg(roundedText(100 * workload.items / items), result.name);
    }
    result.bytes = workload.bytes;
    result.inDoubles = workload.inDoubles;
    result.itemName = QString::fromStdString(workload.itemName);
    timeLadder(workload, result, stop);
    result.sweep = sweep(workload, stop);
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

    if (m_pace != Pace::Full || !m_ceilings.gpu || benchmark.goal == 0)
        return;
    if (yardstick == Microseconds) {
        result.goal = timeText(Milliseconds(benchmark.goal / 1000));
        result.goalIsMet = 1e6 * seconds(fastest) <= benchmark.goal;
    } else if (yardstick == TimesTheCpu) {
        result.goal = QObject::tr("%1× the tuned CPU").arg(benchmark.goal);
        result.goalIsMet = TimingReport{result.whole}.kernelSpeedUp().factor >= benchmark.goal;
    } else if (yardstick == LinesPerSecond) {
        result.goal = QObject::tr("%1 M lines/s").arg(benchmark.goal / 1e6);
        result.goalIsMet = result.linesPerSecond >= benchmark.goal;
    } else {
        result.goal = QString::number(100 * benchmark.goal) + u'%';
        result.goalIsMet = result.gpuShare >= benchmark.goal;
    }
}

} // namespace warpscope
