#include "compute/workbench/emulator/memory_access.h"

#include <algorithm>
#include <bit>

namespace warpscope::emulator {
namespace {

Fault faultAt(Fault::Kind kind, const Region* region, const MemoryAccess& access) {
    return {.kind = kind,
            .first = {{}, siteAt(access.caller), access.kind},
            .buffer = region ? region->id : std::uint16_t{0},
            .offset = static_cast<std::int64_t>(access.address - (region ? region->start : 0)),
            .size = access.size};
}

} // namespace

void checkStrayAccess(const Region* near, const MemoryAccess& access) {
    using enum Fault::Kind;
    const auto holdsAccess = [&](const Index3* index) {
        return access.address - reinterpret_cast<Address>(index) < sizeof *index;
    };
    const bool isBuiltIn =
        std::ranges::any_of(std::array{&threadIdx, &blockIdx, &blockDim, &gridDim}, holdsAccess);
    // A string, for example.
    const bool isUnnamedConstant = access.address >= libraryStart && access.address < libraryConstantsEnd;
    if (access.size == 0 || (access.kind == Access::Load && (isBuiltIn || isUnnamedConstant)))
        return;
    if (near)
        report.buffers[near->id].bytes = near->bytes;
    stopThread(faultAt(!near ? NotDeviceMemory : near->isFreed ? AfterFree : OutOfBounds, near, access));
}

void checkHostAccess(const MemoryAccess& access) {
    const Address slot = (access.address - firstSlot) >> slotShift;
    const Region* region = slot < slotCount ? slots[slot] : nullptr;
    if (region && !region->isHostAccessible)
        stopRun(faultAt(Fault::Kind::HostTouchesDevice, region, access));
    if (region && !region->holds(access.address, access.size))
        checkStrayAccess(region, access);
}

// A GPU moves 1, 2, 4, 8 or 16 bytes at once, so any other size takes several requests.
void traceAccess(const Region& region, const MemoryAccess& access) {
    constexpr std::int64_t widest = 16;
    const auto bits = static_cast<std::uint64_t>(access.size);
    const bool isWhole = std::has_single_bit(bits) && access.size <= widest && !access.isAggregate;
    const std::int64_t piece = isWhole ? access.size : std::int64_t{1} << std::min(2, std::countr_zero(bits));
    for (std::int64_t done = 0; done < access.size; done += piece)
        addToTrace({siteAt(access.caller), region.id,
                    static_cast<std::uint32_t>(access.address - region.start + done), access.kind,
                    static_cast<std::uint8_t>(piece)});
}

} // namespace warpscope::emulator
