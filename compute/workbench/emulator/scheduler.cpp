#include "compute/workbench/emulator/scheduler.h"

#include "compute/workbench/emulator/shadow_memory.h"
#include "compute/workbench/emulator/warp_operations.h"

#include <boost/context/detail/fcontext.hpp>

#include <algorithm>
#include <span>
#include <unordered_map>

#include <sys/mman.h>

namespace warpscope::emulator {

Index3 threadIdx, blockIdx, blockDim, gridDim;
BasicBlocks basicBlocks;

namespace {

// boost::context::fiber unwinds a stack that it drops. A thread that is stopped inside a hook cannot be
// unwound, so this uses the functions beneath that class.
namespace fibers = boost::context::detail;
using State = Thread::State;

struct WarpClocks {
    /// When all of its lanes last synchronised.
    std::uint32_t whole = 0;
    /// For each lane, a vector clock of the operations that only some lanes joined.
    std::uint32_t lanes[warpLanes][warpLanes] = {};
};

WarpClocks warpClocks[mostBlockThreads / warpLanes];
std::uint32_t barrierTime = 0;
std::unordered_map<std::uint32_t, std::uint32_t> fenceTimeOfBlock;

void (*threadFunction)(void*) = nullptr;
void* threadArguments = nullptr;
fibers::fcontext_t schedulerFiber = nullptr;
// The newest is used first, so that threads that never wait all share one stack, which stays in the cache.
std::vector<std::byte*> spareStacks;

void suspend(State state) {
    settleStores();
    running->state = state;
    running->savedContext = context;
    schedulerFiber = fibers::jump_fcontext(schedulerFiber, nullptr).fctx;
}

void startThread(fibers::transfer_t from) {
    schedulerFiber = from.fctx;
    threadFunction(threadArguments);
    // After a `return`, the functions on the way out still begin a basic block each.
    running->hasLeft = running->stepsAtReturn > 0 && basicBlocks.steps - running->stepsAtReturn <= 4;
    suspend(State::Done);
}

std::byte* takeStack() {
    if (!spareStacks.empty()) {
        std::byte* stack = spareStacks.back();
        spareStacks.pop_back();
        return stack;
    }
    constexpr Address guardBytes = 1 << 20;
    void* memory = mmap(nullptr, guardBytes + stackBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    std::byte* stack = static_cast<std::byte*>(memory) + guardBytes;
    if (memory == MAP_FAILED || mprotect(stack, stackBytes, PROT_READ | PROT_WRITE) != 0)
        stopRun({.kind = Fault::Kind::OutOfMemory});
    return stack;
}

void resume(Thread& thread) {
    const std::uint16_t hostContext = context;
    if (thread.state == State::New) {
        thread.stack = takeStack();
        thread.savedContext = 0;
        // Stacks that start at different offsets do not compete for the same cache sets.
        const Address size =
            stackBytes - 1024 - reinterpret_cast<Address>(thread.stack) / stackBytes % 64 * 320;
        thread.fiber = fibers::make_fcontext(thread.stack + size, size, startThread);
    }
    threadIdx = thread.position;
    basicBlocks.steps = thread.steps;
    context = thread.savedContext;
    running = &thread;
    thread.fiber = fibers::jump_fcontext(thread.fiber, nullptr).fctx;
    running = nullptr;
    thread.steps = basicBlocks.steps;
    context = hostContext;
    if (thread.state == State::Done)
        spareStacks.push_back(thread.stack);
}

unsigned lanesWhere(std::span<const Thread> warp, const auto& holds) {
    unsigned lanes = 0;
    for (std::size_t lane = 0; lane < warp.size(); ++lane)
        lanes |= unsigned{holds(warp[lane])} << lane;
    return lanes;
}

void synchroniseLanes(WarpClocks& clocks, unsigned lanes, bool isWholeWarp) {
    ++syncClock;
    if (isWholeWarp) {
        clocks.whole = syncClock;
        return;
    }
    std::uint32_t merged[warpLanes] = {};
    forEachLane(lanes, [&](int lane) {
        std::ranges::transform(merged, clocks.lanes[lane], merged, std::ranges::max);
        merged[lane] = syncClock;
    });
    forEachLane(lanes, [&](int lane) { std::ranges::copy(merged, clocks.lanes[lane]); });
}

// Returns whether any lanes can go on. `evenIfIncomplete` ends a deadlock.
bool completeWarpOperations(std::span<Thread> warp, bool evenIfIncomplete) {
    const unsigned alive = lanesWhere(warp, [](const Thread& lane) { return lane.state != State::Done; });
    unsigned waiting =
        lanesWhere(warp, [](const Thread& lane) { return lane.state == State::InWarpOperation; });
    bool hasCompleted = false;
    while (waiting != 0) {
        const Thread& leader = warp[std::countr_zero(waiting)];
        const bool asksForMask = leader.operation == WarpOperation::ActiveMask;
        const unsigned group = waiting & lanesWhere(warp, [&](const Thread& lane) {
                                   return lane.operation == leader.operation &&
                                          (asksForMask ? lane.site == leader.site : lane.mask == leader.mask);
                               });
        waiting &= ~group;
        const unsigned missing = asksForMask ? 0 : leader.mask & alive & ~group;
        if (missing != 0 && !evenIfIncomplete)
            continue;
        if (missing != 0 && !hasStoppedThreads) {
            const Thread& absent = warp[std::countr_zero(missing)];
            addFault({.kind = Fault::Kind::WarpDeadlock,
                      .first = {{blockNumber, leader.index}, leader.site},
                      .second = {{blockNumber, absent.index}, absent.site}});
        }
        if (!asksForMask)
            synchroniseLanes(warpClocks[leader.index / warpLanes], group, group == alive);
        computeWarpOperation(warp, group);
        forEachLane(group, [&](int lane) { warp[lane].state = State::Ready; });
        hasCompleted = true;
    }
    return hasCompleted;
}

// Returns whether a lane is still ready, because it has only let the others have a turn.
bool runWarp(std::span<Thread> warp) {
    for (;;) {
        bool hasYielded = false;
        bool isWaiting = false;
        for (Thread& lane : warp) {
            if (lane.state == State::New || lane.state == State::Ready)
                resume(lane);
            hasYielded |= lane.state == State::Ready;
            isWaiting |= lane.state == State::InWarpOperation;
        }
        const bool goesOn = isWaiting && completeWarpOperations(warp, false);
        if (hasYielded || !goesOn)
            return hasYielded;
    }
}

// Returns false if no thread waits at one.
bool releaseBarrier(std::span<Thread> block) {
    const auto leader = std::ranges::find(block, State::AtBarrier, &Thread::state);
    if (leader == block.end())
        return false;
    const auto isAstray = [&](const Thread& thread) {
        return thread.state == State::Done ? !thread.hasLeft : thread.site != leader->site;
    };
    if (const auto astray = std::ranges::find_if(block, isAstray);
        astray != block.end() && !hasStoppedThreads) {
        const bool hasEnded = astray->state == State::Done;
        addFault({.kind = hasEnded ? Fault::Kind::SkippedBarrier : Fault::Kind::DifferentBarriers,
                  .first = {{blockNumber, leader->index}, leader->site},
                  .second = {{blockNumber, astray->index}, hasEnded ? std::uint16_t{0} : astray->site},
                  .size = std::ranges::count_if(block, isAstray)});
    }
    Bits votes = 0;
    for (const Thread& thread : block)
        votes += thread.state == State::AtBarrier ? thread.value : 0;
    for (Thread& thread : block) {
        thread.result = votes;
        thread.state = thread.state == State::Done ? State::Done : State::Ready;
    }
    barrierTime = ++syncClock;
    return true;
}

void addOwnFault(Fault& fault) {
    fault.first.thread = runningId();
    if (fault.first.site == 0 && fault.line == 0)
        fault.first.site = siteAt(basicBlocks.lastAddress);
    addFault(fault);
}

} // namespace

void runBlock(void (*runThread)(void*), void* arguments) {
    threadFunction = runThread;
    threadArguments = arguments;
    blockHasAcquired = false;
    basicBlocks.areWatched = traceLimit > 0;
    // Read after that store, so that the signal is never missed.
    if (timeIsUp)
        basicBlocks.areWatched = true;
    const std::span<Thread> block(threads, blockThreadCount);
    for (Thread& thread : block) {
        thread.state = State::New;
        thread.hasWork = false;
        thread.steps = thread.stepsAtReturn = 0;
        thread.lastLoad = 0;
        thread.trace.clear();
    }
    const auto anyWarp = [&](const auto& work) {
        bool any = false;
        for (int first = 0; first < blockThreadCount; first += warpLanes)
            any |= work(block.subspan(first, std::min(warpLanes, blockThreadCount - first)));
        return any;
    };
    const auto endDeadlock = [](std::span<Thread> warp) { return completeWarpOperations(warp, true); };
    while (anyWarp(runWarp) || anyWarp(endDeadlock) || releaseBarrier(block)) {
    }
}

bool happensBefore(ThreadId earlier, std::uint32_t time) {
    if (earlier.block == blockNumber) {
        const int own = running->index;
        const WarpClocks& clocks = warpClocks[own / warpLanes];
        if (earlier.thread == own || time < barrierTime ||
            (earlier.thread / warpLanes == own / warpLanes &&
             time < std::max(clocks.whole, clocks.lanes[own % warpLanes][earlier.thread % warpLanes])))
            return true;
    }
    if (!blockHasAcquired)
        return false;
    const auto fenced = fenceTimeOfBlock.find(earlier.block);
    return fenced != fenceTimeOfBlock.end() && time < fenced->second;
}

void stopThread(Fault fault) {
    addOwnFault(fault);
    if (running) {
        hasStoppedThreads = running->hasLeft = true;
        suspend(State::Done);
    }
    finishRun();
}

void stopRun(Fault fault) {
    addOwnFault(fault);
    finishRun();
}

int barrier(bool predicate) noexcept {
    if (!running)
        return predicate;
    running->site = siteAt(WARPSCOPE_CALLER);
    running->value = predicate;
    addToTrace({.site = running->site, .access = Access::Barrier});
    suspend(State::AtBarrier);
    return static_cast<int>(running->result);
}

Bits warpOperation(WarpOperation operation, unsigned mask, Bits value, int argument, int width) noexcept {
    if (!running)
        return value;
    running->site = siteAt(WARPSCOPE_CALLER);
    if (operation != WarpOperation::ActiveMask && (mask >> running->index % warpLanes & 1) == 0)
        stopThread({.kind = Fault::Kind::NotInMask, .first = {{}, running->site}, .offset = mask});
    running->operation = operation;
    running->mask = mask;
    running->value = value;
    running->argument = argument;
    running->width = width;
    suspend(State::InWarpOperation);
    return running->result;
}

void noteBasicBlock() noexcept {
    if (timeIsUp)
        stopRun({.kind = Fault::Kind::Timeout});
    if (running)
        addToTrace({siteAt(basicBlocks.lastAddress)});
}

void fence() noexcept {
    fenceTimeOfBlock[blockNumber] = ++syncClock;
}

void yield() noexcept {
    if (running)
        suspend(State::Ready);
}

void noteReturn() noexcept {
    if (running)
        running->stepsAtReturn = basicBlocks.steps;
}

} // namespace warpscope::emulator
