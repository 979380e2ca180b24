#include "app/kernels/sweep.h"

#include "app/model/colours.h"
#include "app/model/format.h"
#include "compute/core/parallel.h"

#include <future>
#include <set>

namespace warpscope {
namespace {

using namespace workbench;

constexpr std::size_t mostSweptValues = 16;

struct Candidate {
    std::shared_ptr<const EmulatedRun> run;
    std::shared_ptr<const GpuBuild> build;
};

// Another block size is another program, so it gets the same check on the CPU before it may use the GPU.
Candidate prepare(const KernelCheck& check, const MarkedConstant& constant, SweepResult& result,
                  const std::stop_token& stop) {
    const Problem& problem = check.run->problem();
    UserKernel kernel = check.kernel;
    kernel.text = constant.textWith(kernel.text, result.value);
    const auto cpuBuild = buildForCpu(kernel, problem.signature, true, stop);
    if (cpuBuild->hasErrors()) {
        result.problem = QObject::tr("it does not compile");
        return {};
    }
    const auto run =
        std::make_shared<EmulatedRun>(cpuBuild, problem, EmulatedRun::Options{kernel.timeLimit, false}, stop);
    std::int64_t most = 0;
    for (const Operation& launch : run->report().operations) {
        if (const std::int64_t threads = volumeOf(launch.grid) * volumeOf(launch.block); threads > most) {
            most = threads;
            result.blockThreads = volumeOf(launch.block);
        }
    }
    result.problem = whyUnsafe(*run);
    if (!result.problem.isEmpty())
        return {};
    const auto build = buildForGpu(kernel, problem.signature, stop);
    result.problem = build->hasErrors() ? QObject::tr("nvcc cannot compile it") : build->problem;
    return {run, build};
}

void measure(const KernelCheck& check, const Candidate& candidate, SweepResult& result,
             const std::stop_token& stop) {
    const EmulatedRun& run = *candidate.run;
    const GpuRun gpu(*candidate.build, run, stop);
    if (!gpu.error.isEmpty())
        result.problem = gpu.error;
    else if (!OutputCheck(run.problem(), check.reference.front(), gpu.report.output, run.report().writers)
                  .isRight)
        result.problem = QObject::tr("the result is wrong");
    else
        result.time = gpu.timing(false).kernel;
}

} // namespace

std::vector<SweepResult> sweep(const KernelCheck& check, const MarkedConstant& constant,
                               const Progress& progress) {
    const std::size_t count = std::min(constant.choices.size(), mostSweptValues);
    std::vector<SweepResult> results(count);
    for (std::size_t i = 0; i < count; ++i)
        results[i].value =
            constant.choices[i * (constant.choices.size() - 1) / std::max<std::size_t>(1, count - 1)];
    // A few are compiled at once, but nothing else runs while one is timed.
    const std::size_t batch =
        std::clamp<std::int64_t>(workerThreadCount() / 2, 1, 1 + (1 << 24) / check.output->values.count());
    for (std::size_t first = 0; first < count; first += batch) {
        std::vector<std::future<Candidate>> preparing;
        for (std::size_t i = first; i < std::min(count, first + batch); ++i)
            preparing.push_back(std::async(
                std::launch::async, [&, i] { return prepare(check, constant, results[i], progress.stop); }));
        for (const std::future<Candidate>& candidate : preparing)
            candidate.wait();
        for (std::size_t i = first; std::future<Candidate> & prepared : preparing) {
            if (const Candidate candidate = prepared.get(); results[i].problem.isEmpty())
                measure(check, candidate, results[i], progress.stop);
            progress.report(static_cast<double>(++i) / static_cast<double>(count));
        }
    }
    return results;
}

Chart sweepChart(const std::vector<SweepResult>& results, const QString& constant) {
    std::set<std::int64_t> sizes;
    std::size_t timed = 0;
    for (const SweepResult& result : results) {
        if (result.time) {
            sizes.insert(result.blockThreads);
            ++timed;
        }
    }
    const bool setsBlockSize = sizes.size() == timed;
    Trace line{theme::good};
    for (const SweepResult& result : results) {
        if (result.time)
            line.points << QPointF(setsBlockSize ? static_cast<double>(result.blockThreads) : result.value,
                                   1000 * result.time->median.count());
    }
    std::ranges::sort(line.points, {}, &QPointF::x);
    Trace dots = line;
    dots.style = Trace::Style::Dots;
    return {.title = QObject::tr("Kernel time on the GPU in µs, as %1 changes").arg(constant),
            .traces = {line, dots},
            .xScale = setsBlockSize ? Chart::Scale::Log : Chart::Scale::Linear,

            .xTitle = setsBlockSize ? QObject::tr("Threads per block") : constant};
}

QString sweepLine(const SweepResult& result, const QString& constant) {
    return QObject::tr("%1 = %2, %3 threads per block: %4")
        .arg(constant, QString::number(result.value), countText(result.blockThreads),
             result.time ? timeText(result.time->median) : result.problem);
}

} // namespace warpscope
