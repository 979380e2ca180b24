#pragma once

#include "compute/core/array.h"
#include "compute/core/device.h"

#include <functional>
#include <stop_token>
#include <string>

// The core of the library. A Workload is a job with its data and every Variant (implementation) of it, on the
// CPU or the GPU. Each scene's folder builds workloads, and timing/ runs and compares them.
// Data is an Array (array.h) in host or device memory. device.h and gpu.h wrap CUDA, parallel.h wraps oneTBB,
// and picture.h turns values into colours.
namespace warpscope {

enum class Processor { Cpu, Gpu };

/// What one step of a variant works on. The arrays are in its processor's memory.
struct Step {
    std::span<const Array> inputs;
    std::span<const Array> outputs;
    const Stream& stream;
    /// CPU code must check this often, and throw Cancelled when a stop is requested.
    const std::stop_token& stop;
    std::int64_t index = 0;
};

/// A variant with its plans and scratch memory ready. Long GPU work is split into steps, because a launch
/// cannot be cancelled and desktop drivers kill one that takes too long.
struct Program {
    std::function<void(const Step&)> step;
    std::int64_t stepCount = 1;
};

/// The arrays that one part of a larger program works on.
struct Wiring {
    std::vector<Array> inputs;
    std::vector<Array> outputs;
};

struct ProgramPart {
    Program program;
    /// Selects this part's arrays from those of the whole program.
    std::function<Wiring(const Step&)> wire;
};

/// A program that runs the parts' steps in sequence.
Program inTurn(std::vector<ProgramPart> parts);

/// What a variant is for, in the order in which variants are listed.
enum class VariantRole { PlainCpu, TunedCpu, Teaching, Other, TunedGpu };

/// Where a variant's code can be read.
struct SourceLocation {
    /// The path relative to compute/.
    std::string file;
    /// The function, kernel or class to start at.
    std::string symbol;
};

struct FinishedRun;

/// One implementation of a workload.
struct Variant {
    /// The name that reports use.
    std::string name;
    Processor processor = Processor::Cpu;
    /// Empty for a kernel that this build can only describe.
    std::function<Program(const Stream&)> prepare;
    /// A GPU variant that is handed host arrays and moves them itself. Its time includes the transfers.
    bool movesItsOwnData = false;

    /// It demonstrates a mistake, so its results need not agree.
    bool isWrongOnPurpose = false;

    /// Unique in its workload. Flags and stored files use it, so it never changes.
    std::string id;
    VariantRole role = VariantRole::Other;
    std::string title;
    /// How it works, and what limits it.
    std::string lesson;
    SourceLocation source;

    /// Set in place of `prepare` for a variant that has run in another process.
    std::shared_ptr<const FinishedRun> finished;

    bool needsDeviceArrays() const { return processor == Processor::Gpu && !movesItsOwnData; }
};

/// How far two variants' results may lie apart. By default they must be equal.
struct Tolerance {
    double absolute = 0;
    /// For decibels: values further than this below the peak are rounding noise, and count as that floor.
    double rangeBelowPeak = 0;
    /// The share of values that may exceed the tolerance, because rounding can change a search's result.
    double outlierShare = 0;
};

struct Output {
    std::string name;
    Layout layout;
    Tolerance tolerance;
};

/// Work on the CPU that every variant needs first, such as a reference orbit. Its results are already among
/// the workload's inputs.
struct SerialStage {
    std::string name;
    /// Repeats the stage without any cache, so that it can be timed. Empty if the job has no such stage.
    std::function<void(const std::stop_token&)> repeat;
};

/// A job with its data and all its variants.
struct Workload {
    std::string name;
    std::vector<Array> inputs;
    std::vector<Output> outputs;
    /// The minimum memory traffic: bytes read plus bytes written.
    std::int64_t bytes = 0;
    /// An upper bound on the number of arithmetic instructions.
    double operations = 0;
    /// The variants that run by default: the plain reference first, then each processor's from slow to fast.
    std::vector<Variant> variants;
    /// Makes a similar job with about this share of the work, for when the whole job is too slow to time.
    std::function<Workload(double)> sample;

    /// The rest of allVariants(), such as teaching kernels. They run only when asked for.
    std::vector<Variant> rungs;
    /// The job's size in a unit that users know: pixels, rows or lines.
    double items = 0;
    std::string itemName;
    bool inDoubles = false;
    /// Counts the operations from the outputs, in host memory, where their number depends on the data.
    std::function<double(std::span<const Array>)> countOperations;

    SerialStage serial;

    /// `variants` and `rungs` together, in the order of their roles.
    std::vector<Variant> allVariants() const;
    void setVariants(const std::vector<Variant>& all);
    /// A copy with one more variant, which needs a unique id. The copy's samples have it too.
    Workload with(const Variant& added) const;

    /// Null if there is none.
    const Variant* find(const std::string& id) const;
    const Variant* find(VariantRole role) const;
    /// The variant of that id if it can run on this processor, or else the processor's tuned one.
    const Variant& variantFor(Processor processor, const std::string& id = {}) const;

    /// A copy with the rungs in `variants`, before the tuned kernel. Its samples have them too.
    Workload withRungs() const;
    /// A copy in which that rung, if it exists, replaces the tuned kernel. The same holds for its samples.
    Workload drivenBy(const std::string& rung) const;

    /// The processor's fastest variant. Throws DeviceError in a build that has none.
    const Variant& fastest(Processor processor) const;
};

/// Runs `first` and then `second`, and has the outputs of both. They must have the same variants.
Workload bothOf(const Workload& first, const Workload& second);

} // namespace warpscope
