#pragma once

#include "app/kernels/child_process.h"
#include "app/kernels/debug_info.h"
#include "app/kernels/source_text.h"
#include "app/kernels/user_kernel.h"
#include "compute/workbench/protocol.h"

// Compiling a user's file. Nothing of it runs here.
namespace warpscope {

struct Compilation {
    WorkFolder folder;
    std::vector<Diagnostic> diagnostics;
    /// All that the compiler printed.
    QString log;
    Milliseconds time{};

    bool hasErrors() const {
        return std::ranges::count(diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity) > 0;
    }
};

/// A library for the emulator, and the emulator itself.
struct CpuBuild : Compilation {
    static constexpr const char* library = "kernel.so";
    static constexpr const char* emulator = "emulator";

    /// The user's text, and what the compiler saw.
    QString text;
    QString hostText;
    DebugInfo debugInfo;
    /// All but its job and its limits.
    workbench::EmulatorRequest request;
};

/// A program that runs the file on the GPU.
struct GpuBuild : Compilation {
    static constexpr const char* program = "runner";

    /// Why there is no program, if the file is not at fault.
    QString problem;
    QString ptx;
};

/// With `forGpu`, code that asks about the GPU learns of the one in this machine, so that the emulator checks
/// what will run there. Throws std::runtime_error, with the command that installs it, if there is no
/// compiler.
std::shared_ptr<const CpuBuild> buildForCpu(const UserKernel& kernel, workbench::Signature signature,
                                            bool forGpu, const std::stop_token& stop);

/// Needs a usable GPU.
std::shared_ptr<const GpuBuild> buildForGpu(const UserKernel& kernel, workbench::Signature signature,
                                            const std::stop_token& stop);

/// `architecture` is such as "90". It needs no GPU.
std::shared_ptr<const GpuBuild> buildForArchitecture(const UserKernel& kernel, workbench::Signature signature,
                                                     const QString& architecture,
                                                     const std::stop_token& stop);

} // namespace warpscope
