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

/// The times at one job size: tuned CPU code and fastest kernel, or plain and tuned code without a GPU.
struct SweepPoint {
    double items = 0;
    Milliseconds holder{};
    Milliseconds kernel{};
    Milliseconds endToEnd{};
};

struct JobDescription {
    QString scene;
    QString name;
    // The next three fields describe a job from the window. A benchmark is identified by its name alone.
    /// Empty for the built-in sample.
    QString input;
    /// The settings that affect the work and differ from their defaults.
    Changes settings;
    /// The values that the scene's --json prints, such as the picture's size.
    QJsonObject figures;
    /// As in Benchmark.
    QString fullName;

    const QString& title() const { return fullName.isEmpty() ? name : fullName; }
};

struct BenchmarkResult {
    JobDescription job;
    /// Why the job was made smaller than requested. Empty if it ran at full size.
    QString cutDown;
    std::int64_t bytes = 0;
    /// The number of operations that the textbook algorithm needs.
    double operations = 0;
    bool inDoubles = false;
    JobTiming timing;
    /// Sorted by job size, smallest first.
    std::vector<SweepPoint> sweep;
    /// For a memory-bound job: the time of a device copy of the same number of bytes.
    std::optional<Statistics> copy;
    /// The achieved fraction of the ceiling (peak arithmetic rate or bandwidth) that limits the job.
    std::optional<double> gpuShare;
    std::optional<double> cpuShare;
    /// The throughput of the fastest variant.
    std::optional<double> linesPerSecond;
    /// The target for the fastest GPU variant, as text. Empty if there is no target.
    QString goal;
    bool goalIsMet = false;

    bool isSameJobAs(const BenchmarkResult& other) const;
    /// The job size above which `time` stays below the baseline's time. Returns 0 if `time` is lower at every
    /// size, and nullopt if it is not lower at the largest size.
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
    /// In ISO 8601 form, such as 2026-12-31.
    QString date;
    bool quick = false;
    Ceilings ceilings;
    std::vector<BenchmarkResult> cases;
    std::vector<FailedCase> failures;
    /// The recording that the lab showed beside these results, or null. Recordings are never nested further.
    std::shared_ptr<const Report> recording;

    bool resultsAgree() const;
    /// The GPU's name if it was measured, or else the CPU's.
    QString device() const;
};

/// The results of one job on one machine, either measured live or read from a recording.
struct Measurements {
    /// Names the machine and the job.
    QString caption;
    Ceilings ceilings;
    /// Empty until the job is measured, or if there is no recording.
    std::optional<BenchmarkResult> result;
};

} // namespace warpscope
