#pragma once

#include "compute/timing/comparison.h"
#include "compute/timing/speed_up.h"

#include <map>

namespace warpscope {

/// The kind and size of a job, for deciding how similar two jobs are.
struct JobSize {
    /// The workload's name.
    std::string kind;
    double items = 0;
    std::string itemName;
    /// An upper bound.
    double operations = 0;
};

/// All that is known of one job's times and results, on one machine.
struct JobTiming {
    /// Two variants' results, compared. They are named by their ids.
    struct Check {
        std::string variant;
        std::string against;
        /// The share of the job that was compared.
        double share = 1;
        Agreement agreement;
    };
    /// Where the plain code is too slow for the whole job: the part that it did, and the times on that part.
    struct Sample {
        double share = 1;
        std::vector<VariantTiming> variants;
    };
    /// A run in progress that may take long.
    struct Underway {
        /// The variant's title, or the name of the serial stage.
        std::string title;
        Stopwatch sinceStart;
        std::optional<Milliseconds> expected;
    };

    JobSize job;
    /// In the order of their roles, each for the whole job. Only a CPU variant's is ever an estimate.
    std::vector<VariantTiming> variants;
    /// The id of the compared GPU variant; empty if no GPU is used.
    std::string gpuId;
    /// The title of a kernel that was requested but not run, because there is no GPU.
    std::string skippedKernel;
    /// The title of a kernel that ran only in the emulator. Its results are checked, but it has no time.
    std::string emulatedKernel;
    /// Empty for a job without such a stage.
    std::string serialName;
    Statistics serial;
    std::optional<Sample> sample;
    std::vector<Check> checks;
    /// The outputs' names and tolerances.
    std::vector<std::pair<std::string, Tolerance>> tolerances;

    std::optional<Underway> underway;
    /// By id, the median of each turn that has ended since the last report.
    std::map<std::string, Milliseconds> turns;
    /// Every check is made, the tuned code is measured, and more runs would add little.
    bool isComplete = false;

    /// These return null if there is no such variant.
    const VariantTiming* find(const std::string& id) const;
    const VariantTiming* find(VariantRole role) const;
    const VariantTiming* gpu() const { return find(gpuId); }
    /// The GPU is compared with the tuned CPU code; without a GPU, the tuned code with the plain code.
    const VariantTiming* challenger() const { return gpu() ? gpu() : find(VariantRole::TunedCpu); }
    const VariantTiming* opponent() const {
        return find(gpu() ? VariantRole::TunedCpu : VariantRole::PlainCpu);
    }

    /// Whether every variant has a time, measured or estimated.
    bool hasEveryTime() const;
    /// Whether every variant has a time, but the tuned CPU code's is still an estimate.
    bool awaitsLongRun() const { return hasEveryTime() && find(VariantRole::TunedCpu)->isEstimate(); }
    /// The time including the serial stage and any transfers.
    Milliseconds total(const VariantTiming& variant) const { return serial.median + variant.endToEnd.median; }
    SpeedUp kernelSpeedUp() const;
    SpeedUp totalSpeedUp() const;

    /// The checks of that variant's results.
    std::vector<Check> checksOf(const std::string& id) const;
    /// Whether the checks so far hold, apart from those of a kernel that is wrong on purpose.
    bool resultsAgree() const;
};

SpeedUp kernelSpeedUpOf(const VariantTiming* challenger, const VariantTiming* opponent);

/// Extrapolates the whole job's times from those on a `share` of it.
VariantTiming estimateFrom(VariantTiming onSample, double share);

} // namespace warpscope
