#include "compute/workbench/emulator/shadow_memory.h"

#include "compute/workbench/emulator/device_memory.h"
#include "compute/workbench/emulator/scheduler.h"

#include <bit>
#include <bitset>
#include <cstring>

namespace warpscope::emulator {
namespace {

/// A race, unless the store leaves the cell as it was.
struct PendingRace {
    Region* region;
    Fault::Party first;
    Fault::Party second;
    std::int64_t offset;
    std::int64_t size;
    std::int64_t cell;
    std::uint32_t oldValue;
};

std::vector<PendingRace> pendingRaces;
std::bitset<UINT16_MAX + 1> preparesAtomic;

std::int64_t cellCount(const Region& region, int shift) {
    return (region.bytes >> shift) + 1;
}

Shadow::Records newRecords(std::int64_t count) {
    Shadow::Records records(static_cast<AccessRecord*>(std::calloc(count, sizeof(AccessRecord))));
    if (!records)
        stopRun({.kind = Fault::Kind::OutOfMemory});
    return records;
}

AccessRecord& recordIn(Shadow::Records& records, const Region& region, std::int64_t cell) {
    if (!records)
        records = newRecords(cellCount(region, region.shadow.shift));
    return records[cell];
}

AccessRecord recordOf(const Shadow::Records& records, std::int64_t cell) {
    return records ? records[cell] : AccessRecord{};
}

void fitCells(Region& region, std::int64_t offset, std::int64_t size) {
    Shadow& shadow = region.shadow;
    const int shift = std::countr_zero(static_cast<std::uint64_t>(offset | size));
    if (shift >= shadow.shift)
        return;
    settleStores();
    for (Shadow::Records* records :
         {&shadow.stores, &shadow.atomics, &shadow.loads.front(), &shadow.loads.back()}) {
        if (!*records)
            continue;
        Shadow::Records finer = newRecords(cellCount(region, shift));
        for (std::int64_t cell = 0; cell < cellCount(region, shift); ++cell)
            finer[cell] = (*records)[cell >> (shadow.shift - shift)];
        *records = std::move(finer);
    }
    shadow.shift = shift;
}

std::uint32_t valueOf(const Region& region, std::int64_t cell) {
    std::uint32_t value = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    std::memcpy(&value, reinterpret_cast<const void*>(region.start + (cell << region.shadow.shift)),
                std::size_t{1} << region.shadow.shift);
    return value;
}

void addRace(const PendingRace& race) {
    Region& region = *race.region;
    addFault({.kind = Fault::Kind::Race,
              .first = race.first,
              .second = race.second,
              .buffer = region.id,
              .offset = race.offset,
              .size = race.size});
    if (race.first.access != Access::Atomic && race.second.access != Access::Atomic) {
        region.hasRace = true;
        region.shadow.stores[race.cell].isRaced = true;
    }
}

class CellCheck {
public:
    CellCheck(Region& region, const MemoryAccess& access)
        : m_region(region), m_shadow(region.shadow), m_access(access),
          m_offset(static_cast<std::int64_t>(access.address - region.start)),
          m_since(region.space == Space::Shared ? blockNumber : firstBlockOfLaunch),
          m_own{blockNumber, syncClock, siteAt(access.caller), running->index, access.isVolatile, false} {}

    void checkAll() {
        bool isDefined = !m_region.startsUndefined || m_access.kind == Access::Store || m_access.overwrites;
        // A struct may have padding, so one defined cell is enough.
        const std::int64_t end = (m_offset + m_access.size) >> m_shadow.shift;
        for (m_cell = m_offset >> m_shadow.shift; m_cell < end; ++m_cell) {
            isDefined = isDefined || isWritten();
            m_access.kind == Access::Load ? load() : m_access.kind == Access::Store ? store() : update();
        }
        if (!isDefined && !hasStoppedThreads)
            addFault({.kind = Fault::Kind::Uninitialised,
                      .first = ownParty(),
                      .buffer = m_region.id,
                      .offset = m_offset,
                      .size = m_access.size});
        if (m_access.kind == Access::Atomic && running->lastLoad == m_access.address)
            preparesAtomic.set(running->lastLoadSite);
        running->lastLoad = m_access.kind == Access::Load ? m_access.address : 0;
        running->lastLoadSite = m_own.site;
    }

private:
    Fault::Party ownParty() const { return {{m_own.block, m_own.thread}, m_own.site, m_access.kind}; }

    bool isWritten() const {
        const std::uint32_t oldest = m_region.space == Space::Shared ? blockNumber : ThreadId::host;
        return recordOf(m_shadow.stores, m_cell).block >= oldest ||
               recordOf(m_shadow.atomics, m_cell).block >= oldest;
    }

    bool isUnordered(const AccessRecord& earlier) const {
        if (earlier.block < m_since || happensBefore({earlier.block, earlier.thread}, earlier.time))
            return false;
        // Volatile marks a flag in global memory, or lanes that count on running in step.
        const bool isSameWarp =
            earlier.block == m_own.block && earlier.thread / warpLanes == m_own.thread / warpLanes;
        return !earlier.isVolatile || (!m_own.isVolatile && m_access.kind != Access::Atomic) ||
               (m_region.space == Space::Shared && !isSameWarp);
    }

    void check(const Shadow::Records& records, Access kind, bool dependsOnValue) {
        const AccessRecord earlier = recordOf(records, m_cell);
        if (!isUnordered(earlier) || (kind == Access::Atomic && m_own.isVolatile))
            return;
        const PendingRace race{&m_region,
                               ownParty(),
                               {{earlier.block, earlier.thread}, earlier.site, kind},
                               m_offset,
                               m_access.size,
                               m_cell,
                               valueOf(m_region, m_cell)};
        dependsOnValue ? pendingRaces.push_back(race) : addRace(race);
    }

    void load() {
        check(m_shadow.stores, Access::Store, false);
        check(m_shadow.atomics, Access::Atomic, false);
        const bool keepsFirst = isUnordered(recordOf(m_shadow.loads[0], m_cell));
        recordIn(m_shadow.loads[keepsFirst], m_region, m_cell) = m_own;
    }

    void store() {
        AccessRecord& record = recordIn(m_shadow.stores, m_region, m_cell);
        check(m_shadow.stores, Access::Store, true);
        check(m_shadow.atomics, Access::Atomic, true);
        for (const Shadow::Records& loads : m_shadow.loads)
            check(loads, Access::Load, true);
        const bool wasRaced = record.isRaced;
        record = m_own;
        record.isRaced = wasRaced;
        if (m_shadow.atomics)
            m_shadow.atomics[m_cell] = {};
    }

    void update() {
        check(m_shadow.stores, Access::Store, false);
        for (const Shadow::Records& loads : m_shadow.loads)
            check(loads, Access::Load, true);
        recordIn(m_shadow.atomics, m_region, m_cell) = m_own;
    }

    Region& m_region;
    Shadow& m_shadow;
    const MemoryAccess& m_access;
    std::int64_t m_offset;
    /// Accesses of earlier blocks than this cannot race with it.
    std::uint32_t m_since;
    AccessRecord m_own;
    std::int64_t m_cell = 0;
};

} // namespace

void shadowAccess(Region& region, const MemoryAccess& access) {
    if (access.kind != Access::Load)
        settleStores();
    fitCells(region, static_cast<std::int64_t>(access.address - region.start), access.size);
    CellCheck(region, access).checkAll();
}

void settleStores() {
    for (const PendingRace& race : pendingRaces) {
        if (valueOf(*race.region, race.cell) != race.oldValue)
            addRace(race);
    }
    pendingRaces.clear();
}

void shadowCopy(Region& region, Address address, std::int64_t size, Region* from, Address fromAddress,
                std::uint16_t site) {
    const auto offset = static_cast<std::int64_t>(address - region.start);
    const auto fromOffset = static_cast<std::int64_t>(from ? fromAddress - from->start : 0);
    fitCells(region, offset | fromOffset | (from ? 1 << from->shadow.shift : 0), size);
    Shadow& shadow = region.shadow;
    for (std::int64_t done = 0; done < size; done += 1 << shadow.shift) {
        ElementWriter writer = from ? writerOf(*from, fromOffset + done) : ElementWriter();
        if (writer.thread.block == ThreadId::nobody && !(from && from->startsUndefined))
            writer = {{ThreadId::host}, site};
        const std::int64_t cell = (offset + done) >> shadow.shift;
        recordIn(shadow.stores, region, cell) = {writer.thread.block,  0,     writer.site,
                                                 writer.thread.thread, false, writer.isRaced};
        if (shadow.atomics)
            shadow.atomics[cell] = {};
    }
}

ElementWriter writerOf(const Region& region, std::int64_t offset) {
    const std::int64_t cell = offset >> region.shadow.shift;
    const AccessRecord atomic = recordOf(region.shadow.atomics, cell);
    const AccessRecord last =
        atomic.block != ThreadId::nobody ? atomic : recordOf(region.shadow.stores, cell);
    return {{last.block, last.thread}, last.site, last.isRaced};
}

void dropRacesOfAtomicLoops() {
    const auto prepares = [](const Fault::Party& load, const Fault::Party& other) {
        return load.access == Access::Load && other.access == Access::Atomic && preparesAtomic[load.site];
    };
    std::erase_if(report.faults, [&](const Fault& fault) {
        return fault.kind == Fault::Kind::Race &&
               (prepares(fault.first, fault.second) || prepares(fault.second, fault.first));
    });
}

} // namespace warpscope::emulator
