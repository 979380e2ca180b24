#include "app/kernels/block_trace.h"

#include <bit>
#include <map>
#include <set>

namespace warpscope {

using namespace workbench;

BlockTrace::BlockTrace(const EmulatedRun& run, std::uint32_t block, const std::stop_token& stop)
    : m_block(block), m_report(run.traceBlock(block, stop)) {
    for (std::size_t site = 0; site < m_report.sites.size(); ++site)
        m_lines.push_back(run.lineOf(static_cast<std::uint16_t>(site), m_report));
}

std::optional<std::uint32_t> BlockTrace::offsetOf(const WarpRequest& request, int lane) const {
    if ((request.lanes >> lane & 1) == 0)
        return std::nullopt;
    return m_report.offsets.at(request.firstOffset + std::popcount(request.lanes & ((1U << lane) - 1)));
}

// Goes back to the lane's previous store, or further if it has read nothing since.
std::vector<BlockTrace::Read> BlockTrace::loadsBefore(std::size_t store, int lane,
                                                      std::optional<int> outputBuffer) const {
    std::vector<Read> reads;
    for (std::size_t index = store; index-- > 0 && requests()[index].warp == requests()[store].warp;) {
        const WarpRequest& request = requests()[index];
        const std::optional<std::uint32_t> offset = offsetOf(request, lane);
        if (offset && request.access == Access::Load)
            reads.push_back({request.buffer, *offset, request.size});
        else if (offset && !reads.empty() && outputBuffer.value_or(request.buffer) == request.buffer)
            break;
    }
    return reads;
}

std::vector<BlockTrace::Read> BlockTrace::readsBehind(int thread, int outputBuffer,
                                                      std::int64_t offset) const {
    const int lane = thread % warpLanes;
    std::optional<std::size_t> last;
    for (std::size_t index = 0; index < requests().size(); ++index) {
        const WarpRequest& request = requests()[index];
        if (request.warp != thread / warpLanes || request.buffer != outputBuffer ||
            request.access == Access::Load)
            continue;
        if (const auto start = offsetOf(request, lane);
            start && offset >= *start && offset < *start + request.size)
            last = index;
    }
    if (!last)
        return {};

    // For each place in shared memory, the request and the lane that wrote it last before that store.
    const std::uint32_t barriers = requests()[*last].barriersPassed;
    std::map<std::pair<int, std::uint32_t>, std::pair<std::size_t, int>> sharedWriters;
    for (std::size_t index = 0; index < requests().size(); ++index) {
        const WarpRequest& request = requests()[index];
        if (!isShared(request) || request.access == Access::Load || request.barriersPassed > barriers)
            continue;
        for (int writer = 0; writer < warpLanes; ++writer) {
            if (const auto start = offsetOf(request, writer)) {
                auto& known =
                    sharedWriters.try_emplace({request.buffer, *start}, index, writer).first->second;
                known = requests()[known.first].barriersPassed <= request.barriersPassed
                            ? std::pair(index, writer)
                            : known;
            }
        }
    }
    const auto isGlobal = [&](const Read& read) {
        return m_report.buffers.at(read.buffer).space != Space::Shared;
    };
    std::set<Read> reads;
    for (const Read& read : loadsBefore(*last, lane, outputBuffer)) {
        if (!reads.insert(read).second || isGlobal(read))
            continue;
        if (auto writer = sharedWriters.upper_bound({read.buffer, read.offset});
            writer != sharedWriters.begin() && (--writer)->first.first == read.buffer)
            std::ranges::copy(loadsBefore(writer->second.first, writer->second.second, std::nullopt),
                              std::inserter(reads, reads.end()));
    }
    std::vector<Read> global;
    std::ranges::copy_if(reads, std::back_inserter(global), isGlobal);
    return global;
}

} // namespace warpscope
