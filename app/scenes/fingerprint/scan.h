#pragma once

#include "app/files/spectra/live_recording.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/scene.h"

#include <map>

namespace warpscope {

/// A recording of spectra, or of finished B-scans. Its frames and lines are counted after any averaging.
class Scan : public Document {
public:
    struct Frame {
        int number = 0;
        /// Lines × samples as recorded, with all repeats.
        Array values;
        ValueRange range;
    };

    /// How many damaged frames in a row are passed over in search of one to show.
    static constexpr int mostTriedFrames = 16;

    /// The built-in sample if `input` is null. In the window, a stream has no frames until advanced().
    Scan(const InputFile* input, const Settings& settings, const WorkContext& context);

    const Spectra& spectra() const { return m_spectra; }
    /// Empty for the built-in sample.
    const QString& path() const { return m_path; }
    bool isSimulated() const { return m_path.isEmpty(); }
    bool isBscans() const { return m_spectra.isBscans; }
    const fingerprint::Averaging& averaging() const { return m_averaging; }
    int frames() const { return m_spectra.volume.frames; }
    int lines() const { return m_spectra.lines() / (m_averaging.lines * m_averaging.frames); }
    int samples() const { return m_spectra.samples(); }
    /// The middle frame, or the next readable one.
    const Frame& middleFrame() const { return m_middle; }
    /// The damaged frames skipped while looking for middleFrame(), with their error messages.
    const std::map<int, QString>& skippedFrames() const { return m_skipped; }

    /// Throws InputError for a damaged frame, after passing the reason to `noteProblem`.
    Frame readFrame(int number, const std::function<void(const QString&)>& noteProblem) const;

    /// Null unless this is a stream in the window.
    LiveRecording* recording() const { return m_recording.get(); }
    /// The stream's latest frames, with up to `mostNew` more than before. With any, the middle frame is the
    /// newest.
    std::shared_ptr<const Scan> advanced(int mostNew, const Settings& settings) const;
    /// As it was at that call.
    const LiveRecording::Status& liveStatus() const { return m_liveStatus; }
    /// How many of the stream's frames came before frame 0.
    std::int64_t framesBefore() const { return m_framesBefore; }

private:
    void openStream(const InputFile& input, const SpectraLayout& layout, const Settings& settings,
                    const WorkContext& context);
    /// Applies the flip and the averaging to the recorded frames.
    void arrangeFrames(const Settings& settings);
    void findMiddleFrame(int first, int mostTried);

    Spectra m_spectra;
    QString m_path;
    fingerprint::Averaging m_averaging;
    Frame m_middle;
    std::map<int, QString> m_skipped;

    std::shared_ptr<LiveRecording> m_recording;
    SpectraLayout m_streamLayout;
    LiveRecording::Status m_liveStatus;
    std::int64_t m_framesBefore = 0;
};

/// Why a dropped frame of a stream cannot be read.
QString droppedFrameText();

/// The file layout from the settings. An OCTproZ settings file, given as the calibration, supplies defaults.
SpectraLayout layoutFrom(const Settings& settings);

} // namespace warpscope
