#pragma once

#include "app/kernels/emulated_run.h"

namespace warpscope {

/// Every request of one block, from a run of its own. Each warp's requests are in their order.
class BlockTrace {
public:
    struct Read {
        int buffer = 0;
        std::uint32_t offset = 0;
        int size = 0;

        auto operator<=>(const Read&) const = default;
    };

    BlockTrace(const EmulatedRun& run, std::uint32_t block, const std::stop_token& stop);

    const std::vector<workbench::WarpRequest>& requests() const { return m_report.requests; }
    /// Some threads ran too long to be listed to their end.
    bool isCut() const { return !m_report.operations.empty() && m_report.operations.back().hasCutTraces; }
    int lineOf(const workbench::WarpRequest& request) const { return m_lines.at(request.site); }
    bool isShared(const workbench::WarpRequest& request) const {
        return m_report.buffers.at(request.buffer).space == workbench::Space::Shared;
    }
    /// The byte that a lane's access starts at; nothing if the lane takes no part.
    std::optional<std::uint32_t> offsetOf(const workbench::WarpRequest& request, int lane) const;

    /// What that thread read from global memory to make this byte of the output: all that it read since its
    /// last store before. A read of shared memory counts as what its writer had read.
    std::vector<Read> readsBehind(int thread, int outputBuffer, std::int64_t offset) const;

private:
    /// One lane's part in a request, which is given by its index.
    using LaneAccess = std::pair<std::size_t, int>;

    std::vector<LaneAccess> loadsBefore(LaneAccess store) const;
    Read placeOf(LaneAccess access) const;

    workbench::EmulatorReport m_report;
    /// By site.
    std::vector<int> m_lines;
};

} // namespace warpscope
