#pragma once

#include "app/files/spectra/spectra.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/scene.h"
#include "compute/core/memo.h"
#include "compute/fingerprint/dispersion.h"
#include "compute/fingerprint/mirror.h"

#include <map>

namespace warpscope {

inline constexpr int largeSampleFrames = 400;

class VolumeLayers;

/// Spectra, and what is worth keeping from one job on them to the next.
class Scan : public Document {
public:
    /// The built-in sample if `input` is null.
    Scan(const InputFile* input, const Settings& settings, const WorkContext& context);

    const Spectra& spectra() const { return m_spectra; }
    bool isSimulated() const { return m_isSimulated; }
    int frames() const { return m_spectra.volume.frames; }
    int lines() const { return m_spectra.lines(); }
    int samples() const { return m_spectra.samples(); }

    struct Frame {
        int number = 0;
        Array values;
        ValueRange range;
    };
    /// The middle frame, or the next readable one.
    const Frame& middleFrame() const { return m_middle; }
    /// Throws InputError for one that is damaged.
    Frame frame(int number) const;

    /// Takes these frames through the pipeline, and notes those that cannot be read.
    void stream(const std::vector<int>& frames, fingerprint::VolumePass pass,
                const WorkContext& context) const;
    /// The frames that could not be read so far, with the reasons.
    std::map<int, QString> badFrames() const;

    Memo<QString, std::vector<double>> calibration;
    Memo<QString, std::vector<double>> comparison;
    Memo<QString, std::vector<double>> dispersion;
    Memo<QString, std::vector<double>> background;
    Memo<QString, Array> mirrors[2];
    Memo<fingerprint::Options, fingerprint::DispersionTerms> tuning;
    Memo<std::tuple<fingerprint::Options, fingerprint::LayerOptions, bool, std::string>,
         std::shared_ptr<VolumeLayers>>
        volumeLayers;

private:
    void findMiddleFrame();
    Frame readFrame(int number) const;
    void noteBadFrame(int number, const QString& problem) const;

    Spectra m_spectra;
    bool m_isSimulated;
    Frame m_middle;
    Memo<int, Frame> m_lastFrame;
    mutable std::mutex m_mutex;
    mutable std::map<int, QString> m_badFrames;
};

/// What the settings say of a file's layout. OCTproZ's settings, given as the calibration, fill in the rest.
SpectraLayout layoutFrom(const Settings& settings);

} // namespace warpscope
