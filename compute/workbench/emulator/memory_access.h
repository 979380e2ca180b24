#pragma once

#include "compute/workbench/emulator/device_memory.h"
#include "compute/workbench/emulator/scheduler.h"

namespace warpscope::emulator {

/// An access that is in no region. Returns only if it is harmless.
void checkStrayAccess(const Region* near, const MemoryAccess& access);
void checkHostAccess(const MemoryAccess& access);
void traceAccess(const Region& region, const MemoryAccess& access);

/// Everything that is done before an access of the user's code. It does not return from one that is out of
/// bounds.
[[gnu::always_inline]] inline void beforeAccess(const MemoryAccess& access) {
    if (!running)
        return checkHostAccess(access);
    if (access.address - reinterpret_cast<Address>(running->stack) < stackBytes)
        return;
    Region* region = regionNear(access.address);
    if (!region || !region->holds(access.address, access.size))
        return checkStrayAccess(region, access);
    if (region->space == Space::Constant)
        return;
    running->hasWork = true;
    if (access.kind != Access::Load || region->startsUndefined || region->shadow.stores ||
        region->shadow.atomics || access.isVolatile) {
        if (access.isVolatile || region->hasRace)
            yield();
        blockHasAcquired |= access.isVolatile || access.kind == Access::Atomic;
        region->lastUse = report.operations.size();
        shadowAccess(*region, access);
    }
    if (traceLimit > 0)
        traceAccess(*region, access);
}

} // namespace warpscope::emulator
