#pragma once

#include <QString>

#include <optional>

// A user's own CUDA file, from its text to a Job. source_text.h reads and rewrites the text, and
// kernel_build.h compiles it. emulated_run.h runs it on the CPU and gpu_run.h on the GPU, each through
// child_process.h. findings.h puts what they saw into words, and kernel_job.h presents it all.
namespace warpscope {

enum class ThreadColouring { Result, Block, Warp, Lane, Idle };

/// Code that the user has asked to run. It is never stored in a view or a tour.
struct UserKernel {
    /// For messages and for the file's own includes. The file need not exist.
    QString path;
    QString text;
    /// For the run on the CPU, in seconds. By default it depends on the job's size.
    std::optional<double> timeLimit;
    /// Each of the user's runs has a new number, because a file that it includes may have changed.
    int runNumber = 0;

    bool operator==(const UserKernel&) const = default;
};

} // namespace warpscope
