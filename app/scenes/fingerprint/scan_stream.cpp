// The parts of Scan that read a stream.
#include "app/scenes/fingerprint/scan.h"

#include "app/files/spectra/spectra_file.h"

#include <cstring>

namespace warpscope {
namespace {

// Enough for a usual volume of 400 × 500 × 2048 counts.
int framesToKeep(const Settings& settings, const Layout& frame) {
    constexpr std::int64_t usualBytes = std::int64_t{1} << 30;
    const int repeats = settings[keys::averageFrames];
    const auto usual =
        static_cast<int>(std::min<std::int64_t>(usualBytes / frame.byteCount() / repeats, 1000));
    return std::max(settings[keys::keepFrames].value_or(usual), 4) * repeats;
}

} // namespace

QString droppedFrameText() {
    return QObject::tr("it was dropped, because the processing fell behind the stream");
}

void Scan::openStream(const InputFile& input, const SpectraLayout& layout, const Settings& settings,
                      const WorkContext& context) {
    stream = input;
    m_streamLayout = layout;
    if (!context.isInteractive) {
        m_spectra = recordStream(m_path, m_streamLayout, Milliseconds(1000 * settings[keys::stallTimeout]),
                                 context.stop, context.tell);
        return;
    }
    m_recording = std::any_cast<std::shared_ptr<LiveRecording>>(input.decoded->get(
        0, [&] { return std::any(std::make_shared<LiveRecording>(m_path, m_streamLayout)); }));
    if (!m_recording->fits(m_streamLayout))
        refuse(QObject::tr(
            "a stream cannot be read again, so its header and the size of its frames cannot change"));
    // CUDA starts now, while the producer can still be kept waiting.
    context.processor();
    for (bool hasTold = false; !m_recording->awaitFirst(m_averaging.frames, Milliseconds(500), context.stop);
         hasTold = true) {
        if (!hasTold)
            context.tell(QObject::tr("Waiting for the producer's first frame."));
    }
    context.tell({});
    ownSettings = {keys::play.to(true)};
    advanced(m_averaging.frames, settings);
}

std::shared_ptr<const Scan> Scan::advanced(int mostNew, const Settings& settings) const {
    const Layout stored = streamedFrameOf(m_streamLayout);
    const int repeats = m_averaging.frames;
    const int kept = framesToKeep(settings, stored);
    // Pairs stay together, so that the odd frames of a two-way scan stay odd.
    const int pair = 2 * repeats;
    LiveRecording::Snapshot snapshot =
        m_recording->advance(mostNew > 0 ? std::clamp(mostNew, pair, kept - pair) : 0, kept, pair);
    if (snapshot.frames.empty())
        refuse(snapshot.status.ending);
    snapshot.frames.resize(std::max<std::size_t>(snapshot.frames.size() / repeats, 1) * repeats);

    Spectra frames = cutIntoFrames(stored.count(), stored.type, stored.shape[1], stored.shape[0]);
    frames.volume.frames = static_cast<int>(snapshot.frames.size());
    frames.isBscans = m_streamLayout.input == ScanInput::Bscans;
    const auto copyFrame = [all = std::make_shared<const std::vector<Array>>(std::move(snapshot.frames))](
                               int frame, const Array& into) {
        if ((*all)[frame].isNull())
            refuse(droppedFrameText());
        std::memcpy(into.bytes(), (*all)[frame].bytes(), into.byteCount());
    };
    auto scan = std::make_shared<Scan>(*this);
    scan->m_spectra = withCheckedSamples(rawSpectraFrom(frames, m_streamLayout, copyFrame));
    scan->m_spectra.notes = m_spectra.notes;
    scan->m_liveStatus = snapshot.status;
    scan->m_framesBefore = snapshot.first / repeats;
    scan->arrangeFrames(settings);
    scan->findMiddleFrame(mostNew > 0 && !snapshot.status.isOver() ? scan->frames() - 1 : scan->frames() / 2,
                          scan->frames());
    return scan;
}

} // namespace warpscope
