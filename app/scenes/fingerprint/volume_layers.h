#pragma once

#include "app/scenes/fingerprint/scan.h"

#include <array>

namespace warpscope {

/// The skin layers found so far in a volume, for one set of processing options. After a cancellation, the
/// next job resumes with the remaining frames. It is thread-safe.
class VolumeLayers {
public:
    /// Each frame keeps the result from `earlier` until it is recomputed.
    VolumeLayers(const Scan& scan, fingerprint::Options options, const fingerprint::LayerOptions& layers,
                 std::string kernel, const VolumeLayers* earlier);

    /// The whole computation, from spectra to the three prints, for timing.
    Workload workload(const Scan& scan, fingerprint::Surroundings surroundings) const;

    /// Processes the remaining frames before `end`.
    void advance(const Scan& scan, ScanCache& cache, int end, const WorkContext& context);
    int framesDone() const;
    void clear();

    /// Lines × FindingsPerLine.
    Array findingsOf(int frame) const;

    /// Frames × lines each; NaN where there is no frame yet.
    struct Maps {
        /// In the order of fingerprint::Print, and then the en-face band.
        std::array<Array, 4> values;
        std::array<ValueRange, 4> ranges;
    };
    Maps maps(fingerprint::Surroundings surroundings);

private:
    fingerprint::Options m_options;
    fingerprint::LayerOptions m_layers;
    std::string m_kernel;
    mutable std::mutex m_mutex;
    Array m_findings;
    std::vector<bool> m_isDone;
    /// Incremented whenever m_findings changes, to invalidate m_maps.
    int m_revision = 0;
    std::optional<Maps> m_inherited;
    Memo<std::array<int, 3>, Maps> m_maps;
};

} // namespace warpscope
