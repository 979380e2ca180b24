#pragma once

#include "app/scenes/fingerprint/scan.h"

namespace warpscope {

class FingerprintJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(FingerprintJob)

public:
    FingerprintJob(std::shared_ptr<const Scan> scan, fingerprint::Options options, QStringList notes);

    Presentation present(const Results& results, const Settings& settings) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;
    Changes dragHandle(int handle, const PanePoint& point) const override;

private:
    enum PaneNumber { Raw, Resampled, Bscan };
    enum Handle { CropStart, CropEnd };

    bool hasBscan() const { return m_options.stage == fingerprint::Stage::Bscan; }
    bool hasResampled() const { return !hasBscan() || m_options.keepResampled; }
    int shownDepths() const;
    int shownLine(const Settings& settings) const;
    /// Lines × values, of the frame that is shown.
    Array shownFrame(const Array& frames, const Settings& settings) const;
    Picture spectraPicture(const Array& frames, const Settings& settings) const;
    Picture bscanPicture(const Array& frames, const Settings& settings) const;
    ValueRange automaticContrast(const Array& bscan) const;
    void addWindowParts(Presentation& presentation, const Results& results, const Settings& settings) const;

    std::shared_ptr<const Scan> m_scan;
    fingerprint::Options m_options;
    QStringList m_notes;
};

} // namespace warpscope
