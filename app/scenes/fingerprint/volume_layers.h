#pragma once

#include "app/scenes/fingerprint/scan_cache.h"
#include "app/scenes/fingerprint/skin_maps.h"

namespace warpscope {

/// The skin layers and the voxels found so far in a volume, for one set of processing options. After a
/// cancellation, the next job resumes with the remaining frames. It is thread-safe.
class VolumeLayers {
public:
    struct Recipe {
        fingerprint::Pipeline pipeline;
        fingerprint::LayerOptions layers;
        std::optional<fingerprint::VoxelGrid> voxels;
        std::string kernel;
        /// Playback starts blank.
        bool isPlayback = false;

        bool operator==(const Recipe&) const = default;
    };

    /// The cache's layers if they fit, or else new ones that take over what they can. Frames that must be
    /// recomputed show their earlier result until then.
    static std::shared_ptr<VolumeLayers> of(const Scan& scan, ScanCache& cache, const Recipe& recipe,
                                            int depths);

    VolumeLayers(const Scan& scan, Recipe recipe, int depths);

    const Recipe& recipe() const { return m_recipe; }

    /// Processes the remaining frames before `end`.
    void advance(const Scan& scan, ScanCache& cache, int end, const WorkContext& context);
    int framesDone() const;
    void clear();

    std::shared_ptr<const SkinMaps> maps(const fingerprint::PrintOptions& options);
    /// Only once all frames are done.
    const Array& voxels() const { return m_voxels; }
    /// Frames × depths of the voxels at this line of the maps, in the B-scans' own values and order.
    Array slowAxisCut(int line, int twoWayShift) const;

private:
    void takeOver(const VolumeLayers& earlier);
    void keep(const fingerprint::ProcessedFrame& frame);

    Recipe m_recipe;
    std::int64_t m_framesBefore;
    mutable std::mutex m_mutex;
    Array m_findings;
    Array m_voxels;
    /// They came complete from earlier layers.
    bool m_hasAllVoxels = false;
    std::vector<bool> m_isDone;
    /// Incremented whenever m_findings changes, to invalidate m_maps.
    int m_revision = 0;
    std::shared_ptr<const SkinMaps> m_inherited;
    Memo<std::pair<int, fingerprint::PrintOptions>, std::shared_ptr<const SkinMaps>> m_maps;
};

} // namespace warpscope
