#pragma once

#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/spectra.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/scene.h"
#include "compute/fingerprint/dispersion.h"
#include "compute/fingerprint/mirror.h"

#include <map>

namespace warpscope {

/// A recording of spectra.
class Scan : public Document {
public:
    struct Frame {
        int number = 0;
        Array values;
        ValueRange range;
    };

    /// The built-in sample if `input` is null.
    Scan(const InputFile* input, const Settings& settings, const WorkContext& context);

    const Spectra& spectra() const { return m_spectra; }
    /// Empty for the built-in sample.
    const QString& path() const { return m_path; }
    bool isSimulated() const { return m_path.isEmpty(); }
    int frames() const { return m_spectra.volume.frames; }
    int lines() const { return m_spectra.lines(); }
    int samples() const { return m_spectra.samples(); }
    /// The middle frame, or the next readable one.
    const Frame& middleFrame() const { return m_middle; }
    /// The damaged frames skipped while looking for middleFrame(), with their error messages.
    const std::map<int, QString>& skippedFrames() const { return m_skipped; }

    /// Throws InputError for a damaged frame, after passing the reason to `noteProblem`.
    Frame readFrame(int number, const std::function<void(const QString&)>& noteProblem) const;

private:
    void findMiddleFrame();

    Spectra m_spectra;
    QString m_path;
    Frame m_middle;
    std::map<int, QString> m_skipped;
};

class VolumeLayers;

/// Data that is reused between jobs on the same Scan.
class ScanCache {
public:
    /// Throws InputError for a damaged frame.
    Scan::Frame frame(const Scan& scan, int number);
    /// Runs these frames through the pipeline, and records those that cannot be read.
    void stream(const Scan& scan, const std::vector<int>& frames, fingerprint::VolumePass pass,
                const WorkContext& context);
    /// The damaged frames found so far, with their error messages.
    std::map<int, QString> badFrames(const Scan& scan);

    Memo<QString, StoredCurve> calibration, comparison, dispersion, background;
    Memo<QString, Array> mirrors[2];
    Memo<fingerprint::Options, fingerprint::DispersionTerms> tuning;
    Memo<std::tuple<fingerprint::Options, fingerprint::LayerOptions, bool, std::string>,
         std::shared_ptr<VolumeLayers>>
        volumeLayers;

private:
    void noteBadFrame(int number, const QString& problem);

    Memo<int, Scan::Frame> m_lastFrame;
    std::mutex m_mutex;
    std::map<int, QString> m_badFrames;
};

/// The file layout from the settings. An OCTproZ settings file, given as the calibration, supplies defaults.
SpectraLayout layoutFrom(const Settings& settings);

} // namespace warpscope
