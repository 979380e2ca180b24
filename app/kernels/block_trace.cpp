#include "app/kernels/block_trace.h"

#include <bit>
#include <map>
#include <set>

namespace warpscope {

using namespace workbench;

BlockTrace::BlockTrace(const EmulatedRun& run, std::uint32_t block, const std::stop_token& stop)
    : m_report(run.traceBlock(block, stop)) {
    for (std::size_t site = 0; site < m_report.sites.size(); ++site)
        m_lines.push_back(run.lineOf(static_cast<std::uint16_t>(site), m_report));
}

std::optional<std::uint32_t> BlockTrace::offsetOf(const WarpRequest& request, int lane) const {
    if ((request.lanes >> lane & 1) == 0)
        return std::nullopt;
    return m_report.offsets.at(request.firstOffset + std::popcount(request.lanes & ((1U << lane) - 1)));
}

BlockTrace::Read BlockTrace::placeOf(LaneAccess access) const {
    const WarpRequest& request = requests()[access.first];
    return {request.buffer, *offsetOf(request, access.second), request.size};
}

// Goes back to the lane's previous store, or further if it has read nothing since.
std::vector<BlockTrace::LaneAccess> BlockTrace::loadsBefore(LaneAccess store) const {
    const auto [last, lane] = store;
    std::vector<LaneAccess> loads;
    for (std::size_t end = last; end > 0 && requests()[end - 1].warp == requests()[last].warp; --end) {
        const std::size_t index = end - 1;
        if (!offsetOf(requests()[index], lane))
            continue;
        if (requests()[index].access == Access::Load)
            loads.emplace_back(index, lane);
        else if (!loads.empty())
            break;
    }
    return loads;
}

std::vector<BlockTrace::Read> BlockTrace::readsBehind(int thread, int outputBuffer,
                                                      std::int64_t offset) const {
    std::vector<LaneAccess> stores;
    // By buffer and by byte.
    std::map<std::pair<int, std::uint32_t>, std::vector<LaneAccess>> sharedStores;
    for (std::size_t index = 0; index < requests().size(); ++index) {
        const WarpRequest& request = requests()[index];
        for (int lane = 0; lane < warpLanes && request.access != Access::Load; ++lane) {
            const std::optional<std::uint32_t> start = offsetOf(request, lane);
            for (std::uint32_t byte = 0; start && isShared(request) && byte < request.size; ++byte)
                sharedStores[{request.buffer, *start + byte}].emplace_back(index, lane);
            if (start && request.warp * warpLanes + lane == thread && request.buffer == outputBuffer &&
                offset >= *start && offset < *start + request.size)
                stores = {{index, lane}};
        }
    }
    // Warps are listed one after another, so between them only barriers give an order.
    const auto timeOf = [&](LaneAccess access) {
        return std::pair(requests()[access.first].barriersPassed, access.first);
    };
    std::set<LaneAccess> followed;
    std::set<Read> reads;
    while (!stores.empty()) {
        const std::vector<LaneAccess> loads = loadsBefore(stores.back());
        stores.pop_back();
        for (const LaneAccess& load : loads) {
            const Read place = placeOf(load);
            if (!isShared(requests()[load.first])) {
                reads.insert(place);
                continue;
            }
            std::optional<LaneAccess> latest;
            for (const LaneAccess& store : sharedStores[{place.buffer, place.offset}])
                latest = timeOf(store) < timeOf(load) && (!latest || timeOf(*latest) < timeOf(store))
                             ? store
                             : latest;
            if (latest && followed.insert(*latest).second)
                stores.push_back(*latest);
        }
    }
    return {reads.begin(), reads.end()};
}

} // namespace warpscope
