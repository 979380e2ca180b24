#pragma once

#include "app/scenes/fingerprint/scan.h"

#include <array>

namespace warpscope {

/// The layers of a whole volume under one processing, as far as they have been found. Work that is cancelled
/// is not lost: the next job goes on from there. Any thread may use it.
class VolumeLayers {
public:
    /// Until a frame is done again, it shows what `earlier` found there.
    VolumeLayers(const Scan& scan, fingerprint::Options options, const fingerprint::LayerOptions& layers,
                 std::string kernel, const VolumeLayers* earlier);

    /// The same work from nothing, to the three prints.
    Workload workload(const Scan& scan, fingerprint::Surroundings surroundings) const;

    /// Does what is left of the frames before `end`.
    void advance(const Scan& scan, ScanCache& cache, int end, const WorkContext& context);
    int framesDone() const;
    /// Starts again from nothing.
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
    /// Counts the changes to the findings.
    int m_edition = 0;
    std::optional<Maps> m_inherited;
    Memo<std::array<int, 3>, Maps> m_maps;
};

} // namespace warpscope
