#pragma once

#include "compute/workbench/emulator/run_state.h"

#include <cstdlib>

// Shadow memory remembers the last accesses to each cell of an array. Two accesses race if one changes the
// cell and nothing orders them: no launch, barrier, warp operation, or fence followed by an atomic.
namespace warpscope::emulator {

struct Region;

struct AccessRecord {
    std::uint32_t block;
    /// The scheduler's clock.
    std::uint32_t time;
    std::uint16_t site;
    std::uint16_t thread : 10;
    bool isVolatile : 1;
    bool isRaced : 1;
};

struct Shadow {
    struct Free {
        void operator()(AccessRecord* records) const { std::free(records); }
    };
    /// Allocated at first use, as most arrays are only read or only written.
    using Records = std::unique_ptr<AccessRecord[], Free>;

    /// A cell has 1 << shift bytes, as the narrowest access so far.
    int shift = 2;
    Records stores;
    Records atomics;
    /// Two for each cell, so that a thread's own load does not hide another's.
    std::array<Records, 2> loads;
};

struct MemoryAccess {
    Address address = 0;
    std::int64_t size = 0;
    Access kind = Access::Load;
    Address caller = 0;
    bool isVolatile = false;
    /// An atomic that does not depend on the old value.
    bool overwrites = false;
    /// A struct or a run of bytes, which is not aligned to its size.
    bool isAggregate = false;
};

/// Checks and records an access of the running thread, which is about to happen.
void shadowAccess(Region& region, const MemoryAccess& access);
/// Reports the races of earlier stores, if they changed anything. Call it once they have happened.
void settleStores();

/// A copy or a fill by the host. `from` is null unless the bytes come from device memory.
void shadowCopy(Region& region, Address address, std::int64_t size, Region* from, Address fromAddress,
                std::uint16_t site);

ElementWriter writerOf(const Region& region, std::int64_t offset);

/// A load that only prepares an atomic on the same place, as in a compare-and-swap loop, is no race.
void dropRacesOfAtomicLoops();

} // namespace warpscope::emulator
