#include "app/scenes/fingerprint/scan_cache.h"

namespace warpscope {

Scan::Frame ScanCache::frame(const Scan& scan, int number) {
    if (number == scan.middleFrame().number)
        return scan.middleFrame();
    Scan::Frame frame = m_lastFrame.get(scan.framesBefore() + number, [&] {
        return scan.readFrame(number, [&](const QString& problem) { noteBadFrame(scan, number, problem); });
    });
    frame.number = number;
    return frame;
}

void ScanCache::stream(const Scan& scan, const std::vector<int>& frames, fingerprint::VolumePass pass,
                       const WorkContext& context) {
    if (frames.empty())
        return;
    pass.processor = context.processor();
    std::atomic<int> processed = 0;
    pass.take = [&, take = pass.take](const fingerprint::ProcessedFrame& frame) {
        if (frame.result.isNull())
            noteBadFrame(scan, frame.number, QString::fromStdString(frame.problem));
        else
            ++processed;
        take(frame);
    };
    const bool keepsLanes = scan.recording() && pass.layers && !pass.voxels;
    const LaneKey key{pass.pipeline, pass.layers, pass.processor, pass.variant};
    std::unique_lock lock(m_mutex);
    fingerprint::Lanes lanes =
        keepsLanes && m_lanes.first == key ? std::move(m_lanes.second) : fingerprint::Lanes();
    lock.unlock();

    const Stopwatch stopwatch;
    fingerprint::streamFrames(scan.spectra().volume, frames, pass, lanes, context.stop);
    m_timePerFrame = stopwatch.elapsed() / std::max(1, processed.load());
    if (context.extraTimes) {
        context.extraTimes->times.kernel += stopwatch.elapsed();
        context.extraTimes->isOverlapped = true;
    }
    lock.lock();
    if (keepsLanes)
        m_lanes = {key, std::move(lanes)};
}

void ScanCache::noteBadFrame(const Scan& scan, int number, const QString& problem) {
    // A stream counts its dropped frames itself, and this list would grow for ever.
    if (scan.recording() && problem == droppedFrameText())
        return;
    const std::scoped_lock lock(m_mutex);
    m_badFrames.erase(m_badFrames.begin(), m_badFrames.lower_bound(scan.framesBefore()));
    m_badFrames[scan.framesBefore() + number] = problem;
}

std::map<int, QString> ScanCache::badFrames(const Scan& scan) {
    for (const auto& [number, problem] : scan.skippedFrames())
        noteBadFrame(scan, number, problem);
    const std::scoped_lock lock(m_mutex);
    std::map<int, QString> bad;
    for (const auto& [number, problem] : m_badFrames) {
        if (number >= scan.framesBefore() && number < scan.framesBefore() + scan.frames())
            bad.emplace(number - scan.framesBefore(), problem);
    }
    return bad;
}

std::shared_ptr<VolumeLayers> ScanCache::layers() {
    const std::scoped_lock lock(m_mutex);
    return m_layers;
}

void ScanCache::keepLayers(std::shared_ptr<VolumeLayers> layers) {
    const std::scoped_lock lock(m_mutex);
    m_layers.swap(layers);
}

} // namespace warpscope
