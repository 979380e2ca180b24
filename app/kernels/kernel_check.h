#pragma once

#include "app/kernels/findings.h"
#include "app/kernels/gpu_run.h"
#include "app/scenes/cache.h"
#include "app/scenes/work_context.h"

namespace warpscope {

class BuildCache;

struct TrialResult {
    QString title;
    /// The arguments of `solve`, such as "height 37, width 101, marker 195".
    QString arguments;
    std::int64_t wrongValues = 0;
    bool isRight = false;
    std::vector<Finding> faults;

    bool hasPassed() const { return isRight && faults.empty(); }
};

/// All that is known of a user's kernel on one problem. It is made in two steps, so that the picture and the
/// findings need not wait for the trials and the GPU.
struct KernelCheck {
    /// Compiles the file, unless `cache` has it, and runs it in the emulator. Throws Cancelled.
    KernelCheck(UserKernel source, const workbench::Problem& problem, Cache& cache,
                const WorkContext& context);
    /// A copy with the trials, and with the GPU's run if there is a GPU and that is safe.
    KernelCheck completed(const WorkContext& context) const;

    UserKernel kernel;
    /// The compilers' messages.
    std::vector<Diagnostic> diagnostics;
    QString compilerLog;
    Milliseconds compileTime{};
    /// Null if the file does not compile.
    std::shared_ptr<const EmulatedRun> run;
    /// The workload's outputs, from our tuned CPU code.
    std::vector<Array> reference;
    /// From the GPU if the kernel ran there, and otherwise from the emulator.
    std::shared_ptr<const OutputCheck> output;
    std::vector<Finding> findings;

    bool isComplete = false;
    std::vector<TrialResult> trials;
    std::shared_ptr<const GpuBuild> gpuBuild;
    /// Null unless it ran there to its end.
    std::shared_ptr<const GpuRun> gpu;
    QString whyNotOnGpu;

    bool compiles() const {
        return std::ranges::count(diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity) == 0;
    }
    bool hasFaults() const { return std::ranges::any_of(findings, &Finding::isFault); }
    bool hasPassed() const { return compiles() && output->isRight && !hasFaults(); }
    /// The workload's outputs, with the kernel's own as the first.
    std::vector<Array> results() const;
    /// "Right: all 24,576 values", and so on.
    QString verdict() const;
    /// What the kernel printed, on the GPU if it ran there.
    QString printed() const { return gpu ? gpu->printed : run ? run->printed() : QString(); }

private:
    void runOnGpu(const WorkContext& context);
    void listFindings();

    std::shared_ptr<BuildCache> m_builds;
};

} // namespace warpscope
