#pragma once

#include "app/scenes/fingerprint/processing.h"
#include "app/scenes/job_parts.h"
#include "app/scenes/kernel_host.h"

#include <QCoreApplication>

namespace warpscope {

/// The base of the scene's views. The workload covers one frame; a volume is streamed when it is saved.
class FingerprintJob : public Job, public FrameSource {
    Q_DECLARE_TR_FUNCTIONS(FingerprintJob)

public:
    struct Plan {
        std::shared_ptr<const Scan> scan;
        std::shared_ptr<ScanCache> cache;
        Processing processing;
        Scan::Frame frame;
        Settings settings;
        /// `processing.options`, limited to the saved stage or to the depths that the window shows.
        fingerprint::Options frameOptions = processing.options;
        /// True in the window, which also shows the B-scan's spectra or the compared B-scan.
        bool hasSidePanes = false;
        int mostBadFrameNotes = INT_MAX;

        fingerprint::Pipeline pipeline() const { return processing.pipelineWith(frameOptions); }
        /// It follows a stream that has more frames to give.
        bool isLive() const {
            return scan->recording() && settings[keys::play] && !scan->liveStatus().isOver();
        }
    };

    FingerprintJob(Plan plan, Workload workload) : Job(std::move(workload)), m_plan(std::move(plan)) {}

    std::vector<Writer> writers(const Results& results) const override;
    bool isPlaying() const override {
        return scan().recording() ? isLive() : m_plan.settings[keys::play] && scan().frames() > 1;
    }
    Changes pause() const override { return {keys::play.to(false)}; }
    Changes nextFrame(const std::stop_token& stop) const override;

    /// Resampling, for a user's kernel.
    static KernelTask kernelTask(const Scene& scene, const Plan& plan, const WorkContext& context);

protected:
    const Plan& plan() const { return m_plan; }
    const Scan& scan() const { return *m_plan.scan; }
    const fingerprint::Options& options() const { return m_plan.processing.options; }
    bool isLive() const { return m_plan.isLive(); }

    int shownLine(const Settings& settings) const;
    /// `bscan` is lines × depths. The contrast comes from the settings, or is estimated from the data.
    Pane bscanPane(const Array& bscan, const Settings& settings) const;
    static ValueRange chosenContrast(ValueRange automatic, const Settings& settings);
    /// The figures, notes and hints of every view.
    Presentation basics(ScanView view, const Settings& settings, const Pane* bscan) const;
    QString bscanText(const Array& bscan, const PanePoint& point) const;

private:
    void describeSpectra(Presentation& presentation) const;
    void describeStream(Presentation& presentation) const;
    FormHints hintsFor(ScanView view, const Settings& settings, const Pane* bscan) const;
    void writeVolume(const QString& extension, QIODevice& device, const WorkContext& context) const;

    Plan m_plan;
};

/// The raw frame, the resampled one and the B-scan. Or a finished B-scan alone.
std::shared_ptr<const Job> planSpectraView(const FingerprintJob::Plan& plan);
/// Two calibrations side by side, their curves, and the strongest reflection's peak.
std::shared_ptr<const Job> planCalibrationView(const FingerprintJob::Plan& plan);
/// The B-scan with its layers, and the volume's prints.
std::shared_ptr<const Job> planPrintsView(const FingerprintJob::Plan& plan, const WorkContext& context);
/// The volume in 3-D, `size` pixels large.
std::shared_ptr<const Job> planVolumeView(FingerprintJob::Plan plan, QSize size, const Request& request);

} // namespace warpscope
