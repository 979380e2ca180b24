#include "app/files/spectra/live_recording.h"

namespace warpscope {
namespace {

constexpr std::int64_t allFrames = std::numeric_limits<std::int64_t>::max();
constexpr std::chrono::seconds rateTime{2};

} // namespace

/// Frames that nobody holds any more. Fresh memory costs a page fault per page, which would slow the reader.
struct LiveRecording::SpareFrames {
    std::mutex mutex;
    std::vector<Array> frames;
};

LiveRecording::LiveRecording(const QString& path, const SpectraLayout& layout, std::int64_t queueBytes)
    : m_pipe(path, layout.offset), m_frame(streamedFrameOf(layout)), m_headerBytes(layout.offset),
      m_queueLength(std::clamp<std::int64_t>(queueBytes / m_frame.byteCount(), 2, 1 << 16)),
      m_spares(std::make_shared<SpareFrames>()),
      m_reader([this](const std::stop_token& stop) { receive(stop); }) {}

bool LiveRecording::fits(const SpectraLayout& layout) const {
    return streamedFrameOf(layout).byteCount() == m_frame.byteCount() && layout.offset == m_headerBytes;
}

Array LiveRecording::allocateFrame() const {
    std::unique_lock lock(m_spares->mutex);
    Array frame;
    if (!m_spares->frames.empty()) {
        frame = std::move(m_spares->frames.back());
        m_spares->frames.pop_back();
    }
    lock.unlock();
    if (frame.isNull())
        frame = Array(m_frame);
    const auto giveBack = [frame, spares = m_spares](std::byte*) {
        const std::scoped_lock giving(spares->mutex);
        spares->frames.push_back(frame);
    };
    return {m_frame, {frame.bytes(), giveBack}, Memory::Host};
}

void LiveRecording::receive(const std::stop_token& stop) {
    const qint64 frameBytes = m_frame.byteCount();
    qint64 bytes = 0;
    QString cause;
    try {
        for (Array frame; !stop.stop_requested();) {
            if (frame.isNull()) {
                std::unique_lock lock(m_mutex);
                m_changed.wait(lock, stop, [this] { return m_status.received < m_wanted; });
                lock.unlock();
                frame = allocateFrame();
            }
            const std::optional<qint64> count =
                m_pipe.read(std::span(frame.bytes(), frameBytes).subspan(bytes % frameBytes));
            if (!count)
                break;
            bytes += *count;
            if (*count > 0 && bytes % frameBytes == 0)
                enqueue(std::exchange(frame, {}));
        }
    } catch (const std::bad_alloc&) {
        cause = QObject::tr("there is not enough memory");
    } catch (const std::exception& error) {
        cause = error.what();
    }
    const std::scoped_lock lock(m_mutex);
    m_status.ending = endOfStreamText(bytes, frameBytes, cause);
    m_changed.notify_all();
}

void LiveRecording::enqueue(Array frame) {
    const std::scoped_lock lock(m_mutex);
    if (m_queue.size() >= m_queueLength && m_wanted == allFrames) {
        m_queue.pop_front();
        ++m_status.dropped;
    }
    m_queue.push_back({m_status.received++, std::move(frame)});
    m_arrivals.push_back(m_clock.elapsed());
    while (m_arrivals.front() < m_arrivals.back() - rateTime)
        m_arrivals.pop_front();
    m_changed.notify_all();
}

LiveRecording::Status LiveRecording::status() const {
    Status status = m_status;
    status.waiting = static_cast<int>(m_queue.size());
    if (m_wanted != allFrames)
        return status;
    const Milliseconds last = m_arrivals.empty() ? Milliseconds() : m_arrivals.back();
    status.hasStalled = status.ending.isEmpty() && m_clock.elapsed() - last >= stallTime;
    if (!status.ending.isEmpty() && !m_arrivals.empty())
        status.framesPerSecond =
            1000.0 * static_cast<double>(status.received - m_receivedAtStart) / last.count();
    else if (m_arrivals.size() > 1 && !status.hasStalled)
        status.framesPerSecond =
            1000.0 * static_cast<double>(m_arrivals.size() - 1) / (last - m_arrivals.front()).count();
    return status;
}

bool LiveRecording::awaitFirst(int frames, Milliseconds patience, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    m_wanted = std::max<std::int64_t>(m_wanted, frames);
    m_changed.notify_all();
    const bool haveCome = m_changed.wait_for(
        lock, stop, patience, [&] { return m_status.received >= frames || !m_status.ending.isEmpty(); });
    throwIfCancelled(stop);
    return haveCome;
}

void LiveRecording::follow(const Status& shown, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_wanted, allFrames) != allFrames) {
        m_clock = {};
        m_arrivals.clear();
        m_receivedAtStart = m_status.received;
        m_changed.notify_all();
    }
    const auto hasNews = [&] {
        return !m_queue.empty() || !m_status.ending.isEmpty() || status().hasStalled != shown.hasStalled;
    };
    while (!m_changed.wait_for(lock, stop, std::chrono::milliseconds(250), hasNews))
        throwIfCancelled(stop);
}

LiveRecording::Snapshot LiveRecording::advance(int mostNew, int kept, int group) {
    const std::scoped_lock lock(m_mutex);
    for (int taken = 0; taken < mostNew && !m_queue.empty(); ++taken) {
        // After a long gap, nothing that is kept now would stay.
        if (const std::int64_t number = m_queue.front().number;
            number - m_firstKept - std::ssize(m_kept) >= kept) {
            m_kept.clear();
            m_firstKept = number - number % group;
        }
        m_kept.resize(m_queue.front().number - m_firstKept);
        m_kept.push_back(std::move(m_queue.front().values));
        m_queue.pop_front();
    }
    while (!m_kept.empty() && (std::ssize(m_kept) > kept || m_firstKept % group != 0)) {
        m_kept.pop_front();
        ++m_firstKept;
    }
    return {m_firstKept, {m_kept.begin(), m_kept.end()}, status()};
}

} // namespace warpscope
