#pragma once

#include "app/model/parameter.h"
#include "compute/timing/ceilings.h"
#include "compute/timing/job_timing.h"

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

/// Which job was timed.
struct JobDescription {
    QString scene;
    QString name;
    // These three are for a job from the window. A benchmark's name says all.
    /// Empty for the built-in sample.
    QString input;
    /// Those that change the work, and differ from their defaults.
    Changes settings;
    /// As the scene's --json gives them, such as the picture's size.
    QJsonObject figures;
    /// As in Benchmark.
    QString fullName;

    const QString& title() const { return fullName.isEmpty() ? name : fullName; }
};

/// All that was measured of one job.
struct BenchmarkResult {
    JobDescription job;
    /// Why it is smaller than was asked for; empty if it is not.
    QString cutDown;
    std::int64_t bytes = 0;
    /// As the textbook method needs them.
    double operations = 0;
    bool inDoubles = false;
    JobTiming timing;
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

    bool isSameJobAs(const BenchmarkResult& other) const;
    /// The size from which that time stays below the holder's: 0 if it always does, nothing if it does not in
    /// the end.
    std::optional<double> breakEven(Milliseconds SweepPoint::* time) const;
};

/// A case that could not be measured.
struct FailedCase {
    JobDescription job;
    QString reason;
};

struct Report {
    /// From describeMachine().
    QJsonObject machine;
    /// As 2026-12-31.
    QString date;
    bool quick = false;
    Ceilings ceilings;
    std::vector<BenchmarkResult> cases;
    std::vector<FailedCase> failures;
    /// What the lab showed beside these figures, or null. It has no recording of its own.
    std::shared_ptr<const Report> recording;

    bool resultsAgree() const;
    /// The GPU's name if it was measured, or else the CPU's.
    QString device() const;
};

} // namespace warpscope
