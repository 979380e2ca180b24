#pragma once

#include "compute/core/array.h"
#include "compute/core/device.h"

#include <functional>
#include <stop_token>
#include <string>

namespace warpscope {

enum class Processor { Cpu, Gpu };

/// What one step of a variant works on. The arrays are in its processor's memory.
struct Step {
    std::span<const Array> inputs;
    std::span<const Array> outputs;
    const Stream& stream;
    /// CPU code looks at this often, and throws Cancelled.
    const std::stop_token& stop;
    std::int64_t index = 0;
};

/// A variant with its plans and scratch memory ready. Long GPU work comes in several steps, because a launch
/// cannot be cancelled and desktop drivers kill one that lasts.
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
    /// Picks them from the whole program's.
    std::function<Wiring(const Step&)> wire;
};

/// The parts' steps, one after another.
Program inTurn(std::vector<ProgramPart> parts);

/// What a variant is for, in the order of a ladder.
enum class VariantRole { PlainCpu, TunedCpu, Teaching, Other, TunedGpu };

/// Where a variant's code can be read.
struct SourceLocation {
    /// Under compute/.
    std::string file;
    /// The function, kernel or class to start at.
    std::string symbol;
};

/// One way to do a workload.
struct Variant {
    /// As reports spell it.
    std::string name;
    Processor processor = Processor::Cpu;
    /// Empty for a kernel that this build can only describe.
    std::function<Program(const Stream&)> prepare;
    /// A GPU variant that is handed host arrays and moves them itself. Its time includes the transfers.
    bool movesItsOwnData = false;

    /// It shows a mistake, so its results need not agree.
    bool isWrongOnPurpose = false;

    /// Unique in its workload. Flags and stored files use it, so it never changes.
    std::string id;
    VariantRole role = VariantRole::Other;
    std::string title;
    /// How it works, and what limits it.
    std::string lesson;
    SourceLocation source;

    bool needsDeviceArrays() const { return processor == Processor::Gpu && !movesItsOwnData; }
};

/// How far two variants' results may lie apart. By default they must be equal.
struct Tolerance {
    double absolute = 0;
    /// For decibels: values further than this below the peak are rounding noise, and count as that floor.
    double rangeBelowPeak = 0;
    /// For the outcome of a search, which rounding can tip: the share of values that may differ all the same.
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
    /// Does it again from nothing, so that it can be timed. Empty where a job has no such stage.
    std::function<void(const std::stop_token&)> repeat;
};

/// A job with its data, and every way to do it.
struct Workload {
    std::string name;
    std::vector<Array> inputs;
    std::vector<Output> outputs;
    /// The least that the job must read and write.
    std::int64_t bytes = 0;
    /// Arithmetic instructions, at most.
    double operations = 0;
    /// Those that run unless others are asked for. The plain reference first; after it, a processor's
    /// variants from slow to fast.
    std::vector<Variant> variants;
    /// A like job with about this share of the work, for when the whole would take the reference too long.
    std::function<Workload(double)> sample;

    /// The rest of allVariants(), such as teaching kernels. They run only when asked for.
    std::vector<Variant> rungs;
    /// How large the job is, in what people count: pixels, rows, lines.
    double items = 0;
    std::string itemName;
    bool inDoubles = false;
    /// Where the operations depend on the data: those that these outputs, in host memory, stand for.
    std::function<double(std::span<const Array>)> countOperations;

    SerialStage serial;

    /// The one list of every way to do the job, in the order of their roles.
    std::vector<Variant> allVariants() const;
    void setVariants(const std::vector<Variant>& all);
    /// With one more variant, which needs an id of its own. So are its samples.
    Workload with(const Variant& added) const;

    /// Null if there is none.
    const Variant* find(const std::string& id) const;
    const Variant* find(VariantRole role) const;
    /// The variant of that id if it can run on this processor, or else the processor's tuned one.
    const Variant& variantFor(Processor processor, const std::string& id = {}) const;

    /// With the rungs among the variants, before the fast kernel. So are its samples.
    Workload withRungs() const;
    /// With that rung in the fast kernel's place, if it has one of that name. So are its samples.
    Workload drivenBy(const std::string& rung) const;

    /// The processor's fastest variant. Throws DeviceError in a build that has none.
    const Variant& fastest(Processor processor) const;
};

/// One after the other, with the outputs of both. They must have the same variants.
Workload bothOf(const Workload& first, const Workload& second);

} // namespace warpscope
