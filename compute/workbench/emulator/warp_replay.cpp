#include "compute/workbench/emulator/warp_replay.h"

#include "compute/workbench/emulator/flow_graph.h"
#include "compute/workbench/emulator/request_cost.h"
#include "compute/workbench/emulator/warp_operations.h"

#include <climits>

namespace warpscope::emulator {
namespace {

struct SiteTotals {
    SiteCount access;
    int worstExcess = -1;
    SiteCount branch;
};

FlowGraph flow;
// By site.
std::vector<SiteTotals> totals;

class WarpReplay {
public:
    WarpReplay(std::span<const Thread> warp, Operation& launch, bool listsRequests)
        : m_warp(warp), m_launch(launch), m_listsRequests(listsRequests) {
        for (std::size_t lane = 0; lane < warp.size(); ++lane) {
            const std::vector<TraceEvent>& trace = warp[lane].trace;
            // A thread without work is counted as idle, and not as diverged.
            if (trace.empty() || !warp[lane].hasWork)
                continue;
            m_lanes[lane] = {trace.data(), trace.data() + trace.size(), flow.rankOf(0, trace.front().site)};
            m_alive |= 1U << lane;
        }
    }

    void run() {
        const unsigned working = m_alive;
        for (; m_alive != 0; ++m_step) {
            int lowest = INT_MAX;
            unsigned active = 0;
            forEachLane(m_alive, [&](int lane) {
                const int rank = m_lanes[lane].rank;
                active = (rank < lowest ? 0 : active) | unsigned{rank <= lowest} << lane;
                lowest = std::min(lowest, rank);
            });
            takeStep(active);
        }
        forEachLane(working, [&](int lane) { chargeWaiting(m_lanes[lane]); });
    }

private:
    struct Lane {
        const TraceEvent* next = nullptr;
        const TraceEvent* end = nullptr;
        int rank = 0;
        std::int64_t waitsSince = 0;
        /// The site at which it last parted from other lanes.
        std::uint16_t partedAt = 0;
    };

    ThreadId idOf(int lane) const { return {blockNumber, m_warp[lane].index}; }

    void chargeWaiting(const Lane& lane) const {
        totals[lane.partedAt].branch.waitingSteps += m_step - lane.waitsSince;
        m_launch.waitingSteps += m_step - lane.waitsSince;
    }

    void takeStep(unsigned active) {
        const int leader = std::countr_zero(active);
        const TraceEvent event = *m_lanes[leader].next;
        if (event.access == Access::Barrier)
            ++m_barriersPassed;
        else if (event.access != Access::None)
            countRequest(event, active);
        int parted = leader;
        forEachLane(active, [&](int index) {
            Lane& lane = m_lanes[index];
            if (lane.waitsSince != m_step)
                chargeWaiting(lane);
            lane.waitsSince = m_step + 1;
            const bool hasEnded = ++lane.next == lane.end;
            lane.rank = hasEnded ? INT_MAX : flow.rankOf(event.site, lane.next->site);
            m_alive &= ~(unsigned{hasEnded} << index);
            parted = lane.rank != m_lanes[leader].rank ? index : parted;
        });
        m_launch.activeSteps += std::popcount(active);
        if (parted != leader) {
            forEachLane(active, [&](int lane) { m_lanes[lane].partedAt = event.site; });
            if (SiteCount& branch = totals[event.site].branch; branch.requests++ == 0)
                branch.threads = {idOf(leader), idOf(parted)};
        }
    }

    void countRequest(const TraceEvent& event, unsigned active) const {
        LanePlace storage[warpLanes];
        std::size_t count = 0;
        forEachLane(active, [&](int lane) {
            const TraceEvent& own = *m_lanes[lane].next;
            storage[count++] = {std::uint64_t{own.buffer} << 32 | own.offset, lane};
        });
        const std::span places(storage, count);
        const auto firstOffset = static_cast<std::uint32_t>(report.offsets.size());
        for (const LanePlace& place : m_listsRequests ? places : places.first(0))
            report.offsets.push_back(static_cast<std::uint32_t>(place.address));
        const bool isShared = report.buffers[event.buffer].space == Space::Shared;
        const RequestCost cost = isShared ? passesOf(places, event.size) : sectorsOf(places, event.size);
        if (m_listsRequests)
            report.requests.push_back({static_cast<std::uint16_t>(m_warp.front().index / warpLanes),
                                       event.site, event.buffer, event.access, event.size, active,
                                       m_barriersPassed, static_cast<std::uint32_t>(cost.cost), firstOffset});
        SiteTotals& site = totals[event.site];
        SiteCount& sum = site.access;
        ++sum.requests;
        sum.cost += cost.cost;
        sum.leastCost += cost.least;
        if (cost.cost - cost.least > site.worstExcess) {
            site.worstExcess = cost.cost - cost.least;
            sum.access = event.access;
            sum.buffer = event.buffer;
            sum.size = event.size;
            sum.threads = {idOf(cost.first.lane), idOf(cost.second.lane)};
            sum.offsets = {static_cast<std::uint32_t>(cost.first.address),
                           static_cast<std::uint32_t>(cost.second.address)};
        }
    }

    std::span<const Thread> m_warp;
    Operation& m_launch;
    bool m_listsRequests;
    Lane m_lanes[warpLanes];
    unsigned m_alive = 0;
    std::int64_t m_step = 0;
    std::uint32_t m_barriersPassed = 0;
};

// A branch has no hook of its own. It lies just before the call that begins the block which it falls into.
std::uint16_t branchAfter(std::uint16_t site) {
    constexpr Address callBytes = 6;
    const Site own = report.sites[site];
    Site next{0, UINT32_MAX};
    for (const std::uint16_t successor : flow.successorsOf(site)) {
        const Site other = report.sites[successor];
        if ((other.caller != own.caller || other.address > own.address) && other.address < next.address)
            next = other;
    }
    return next.address == UINT32_MAX ? site : siteAt(libraryStart + next.address - callBytes, next.caller);
}

} // namespace

void replayBlock(Operation& launch, bool listsRequests) {
    const std::span<const Thread> block(threads, blockThreadCount);
    for (const Thread& thread : block) {
        std::uint16_t last = 0;
        for (const TraceEvent& event : thread.trace) {
            flow.addEdge(last, event.site);
            last = event.site;
        }
        launch.hasCutTraces |= thread.trace.size() == traceLimit;
    }
    flow.order();
    totals.resize(report.sites.size());
    for (int first = 0; first < blockThreadCount; first += warpLanes)
        WarpReplay(block.subspan(first, std::min(warpLanes, blockThreadCount - first)), launch, listsRequests)
            .run();
    ++launch.tracedBlocks;
}

void reportCounts() {
    for (std::size_t index = 0; index < totals.size(); ++index) {
        const auto site = static_cast<std::uint16_t>(index);
        for (SiteCount count : {totals[site].access, totals[site].branch}) {
            if (count.requests == 0)
                continue;
            count.operation = static_cast<int>(report.operations.size()) - 1;
            count.site = count.access == Access::None ? branchAfter(site) : site;
            report.counts.push_back(count);
        }
    }
    totals.clear();
}

} // namespace warpscope::emulator
