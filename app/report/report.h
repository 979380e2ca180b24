#pragma once

#include "compute/timing/ceilings.h"
#include "widgets/timing_report.h"

#include <QJsonObject>

namespace warpscope {

struct Ceilings {
    FmaRates cpu;
    double cpuCopyBytesPerSecond = 0;
    std::optional<GpuCeilings> gpu;
};

/// The tuned CPU code against the fastest kernel at one size; without a GPU, the plain code against the
/// tuned.
struct SweepPoint {
    double items = 0;
    Milliseconds holder{};
    Milliseconds kernel{};
    Milliseconds endToEnd{};
};

/// All that was measured of one job.
struct BenchmarkResult {
    QString scene;
    QString name;
    std::int64_t bytes = 0;
    /// As the textbook method needs them.
    double operations = 0;
    bool inDoubles = false;
    QString itemName;
    /// On the whole job, the variants that could do it within their budget.
    std::vector<VariantTiming> whole;
    /// If some could not, every variant is also timed and checked on this sample.
    std::optional<TimingReport> sample;
    /// From small to large.
    std::vector<SweepPoint> sweep;
    /// A device copy of as many bytes, for a job that memory limits.
    std::optional<Statistics> copy;
    /// Of the ceiling that limits the job.
    std::optional<double> gpuShare;
    std::optional<double> cpuShare;
    /// Of the fastest variant.
    std::optional<double> linesPerSecond;
    /// For the fastest GPU variant, in words; empty where there is none.
    QString goal;
    bool goalIsMet = false;

    struct Measured {
        const VariantTiming* timing;
        /// Of the job.
        double share;
    };
    /// Every variant, on the whole job where it did that.
    std::vector<Measured> everyVariant() const;
    bool hasGpu() const { return whole.back().processor == Processor::Gpu; }
    /// Leaving out what is wrong on purpose.
    bool resultsAgree() const;
    /// The size from which that time stays below the holder's: 0 if it always does, nothing if it does not in
    /// the end.
    std::optional<double> breakEven(Milliseconds SweepPoint::* time) const;
};

struct Report {
    /// From describeMachine().
    QJsonObject machine;
    /// As 2026-12-31.
    QString date;
    bool quick = false;
    Ceilings ceilings;
    std::vector<BenchmarkResult> cases;

    bool resultsAgree() const;
    /// The GPU's name if it was measured, or else the CPU's.
    QString device() const;
};

} // namespace warpscope
