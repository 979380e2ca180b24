#pragma once

#include "compute/workbench/emulator/interface.h"
#include "compute/workbench/emulator/run_state.h"

// Runs the threads of one block as fibers. A thread runs until it ends, or has to wait for others.
namespace warpscope::emulator {

inline constexpr int mostBlockThreads = 1024;
/// A GPU gives a thread at most 512 KiB.
inline constexpr Address stackBytes = 640 << 10;

/// A basic block or an access, in a thread's trace.
struct TraceEvent {
    std::uint16_t site = 0;
    std::uint16_t buffer = 0;
    std::uint32_t offset = 0;
    Access access = Access::None;
    std::uint8_t size = 0;
};

struct Thread {
    enum class State : std::uint8_t { New, Ready, AtBarrier, InWarpOperation, Done };

    State state = State::New;
    std::uint16_t index = 0;
    Index3 position{};
    bool hasWork = false;
    /// The basic blocks that it has begun, and that number at its last `return`.
    std::uint32_t steps = 0;
    std::uint32_t stepsAtReturn = 0;
    /// It ended by a `return` or a fault, so no barrier expects it.
    bool hasLeft = false;
    Address lastLoad = 0;
    std::uint16_t lastLoadSite = 0;
    std::vector<TraceEvent> trace;

    std::byte* stack = nullptr;
    void* fiber = nullptr;
    std::uint16_t savedContext = 0;

    // What it waits for.
    std::uint16_t site = 0;
    WarpOperation operation = WarpOperation::Sync;
    unsigned mask = 0;
    Bits value = 0;
    int argument = 0;
    int width = 0;
    Bits result = 0;
};

extern "C" Index3 threadIdx, blockIdx, blockDim, gridDim;

inline Thread threads[mostBlockThreads];
/// Null while host code runs.
inline Thread* running = nullptr;
inline int blockThreadCount = 0;
inline std::uint32_t blockNumber = ThreadId::host;
inline std::uint32_t firstBlockOfLaunch = ThreadId::firstBlockNumber;
/// It ticks whenever threads synchronise.
inline std::uint32_t syncClock = 1;
/// The most events in a thread's trace; 0 if this block is not traced.
inline std::size_t traceLimit = 0;
/// The block has done an atomic or a volatile load, and so may have seen another's signal.
inline bool blockHasAcquired = false;
/// A fault has ended threads early, so what they did not do is no further fault.
inline bool hasStoppedThreads = false;

inline ThreadId runningId() {
    return running ? ThreadId{blockNumber, running->index} : ThreadId{ThreadId::host};
}

[[gnu::always_inline]] inline void addToTrace(const TraceEvent& event) {
    if (running->trace.size() < traceLimit)
        running->trace.push_back(event);
}

void runBlock(void (*runThread)(void*), void* arguments);

/// Whether what that thread did at that time is sure to come before what the running thread does now.
bool happensBefore(ThreadId earlier, std::uint32_t time);

/// These add the fault, for the running thread and at its last basic block unless it has a site.
/// The first ends only that thread; in host code, both end the run.
[[noreturn]] void stopThread(Fault fault);
[[noreturn]] void stopRun(Fault fault);

} // namespace warpscope::emulator
