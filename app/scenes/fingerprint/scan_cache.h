#pragma once

#include "app/files/spectra/curve_file.h"
#include "app/scenes/fingerprint/scan.h"
#include "compute/fingerprint/dispersion.h"

#include <atomic>

namespace warpscope {

class VolumeLayers;

/// Data that is reused between jobs on the same Scan, or on the same stream.
class ScanCache {
public:
    /// Throws InputError for a damaged frame.
    Scan::Frame frame(const Scan& scan, int number);
    /// Runs these frames through the pipeline, and records those that cannot be read. A live scan keeps its
    /// plans and buffers for the next frames.
    void stream(const Scan& scan, const std::vector<int>& frames, fingerprint::VolumePass pass,
                const WorkContext& context);
    /// The damaged frames found so far, with their error messages.
    std::map<int, QString> badFrames(const Scan& scan);
    /// The wall time per frame of the last stream().
    Milliseconds timePerFrame() const { return m_timePerFrame; }

    Memo<QString, StoredCurve> calibration, comparison, dispersion, background;
    Memo<QString, Array> mirrors[2];
    Memo<fingerprint::Options, fingerprint::DispersionTerms> tuning;
    Memo<Changes, fingerprint::Orientation> orientation;
    /// The contrast of a frame, by its number in the whole stream.
    Memo<std::tuple<fingerprint::Pipeline, std::int64_t, bool>, ValueRange> contrast;

    /// The layers that were last asked for.
    std::shared_ptr<VolumeLayers> layers();
    void keepLayers(std::shared_ptr<VolumeLayers> layers);

private:
    using LaneKey =
        std::tuple<fingerprint::Pipeline, std::optional<fingerprint::LayerOptions>, Processor, std::string>;

    void noteBadFrame(const Scan& scan, int number, const QString& problem);

    Memo<std::int64_t, Scan::Frame> m_lastFrame;
    std::atomic<Milliseconds> m_timePerFrame{Milliseconds(0)};
    std::mutex m_mutex;
    std::map<std::int64_t, QString> m_badFrames;
    std::shared_ptr<VolumeLayers> m_layers;
    std::pair<LaneKey, fingerprint::Lanes> m_lanes;
};

} // namespace warpscope
