#pragma once

#include "app/files/spectra/pipe_reader.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace warpscope {

/// Follows a stream of raw frames on a thread of its own, in bounded memory. It is thread-safe.
///
/// New frames wait in a queue until advance() moves them to the kept ones. A scanner cannot wait, so when the
/// queue is full its oldest frame is dropped.
class LiveRecording {
public:
    struct Status {
        std::int64_t received = 0;
        std::int64_t dropped = 0;
        int waiting = 0;
        /// Of the last seconds, or of the whole stream once it has ended.
        double framesPerSecond = 0;
        bool hasStalled = false;
        /// Empty until the stream has ended.
        QString ending;

        bool isOver() const { return !ending.isEmpty() && waiting == 0; }
    };

    struct Snapshot {
        /// The number of frames[0] in the stream.
        std::int64_t first = 0;
        /// As they were sent. A dropped frame is null.
        std::vector<Array> frames;
        Status status;
    };

    static constexpr std::int64_t usualQueueBytes = std::int64_t{512} << 20;

    LiveRecording(const QString& path, const SpectraLayout& layout,
                  std::int64_t queueBytes = usualQueueBytes);

    /// Whether the stream is cut into frames as this layout would cut it.
    bool fits(const SpectraLayout& layout) const;
    /// Until follow() is first called, only the frames asked for here are read, and the producer waits. So
    /// none is dropped while the program starts. Returns false after `patience`, and true once they or the
    /// end have come.
    bool awaitFirst(int frames, Milliseconds patience, const std::stop_token& stop);
    /// Waits until there is something new to show since `shown`.
    void follow(const Status& shown, const std::stop_token& stop);
    /// Takes up to `mostNew` frames from the queue. Forgets old frames, `group` at a time, until at most
    /// `kept` are left.
    Snapshot advance(int mostNew, int kept, int group);

private:
    struct Queued {
        std::int64_t number = 0;
        Array values;
    };
    struct SpareFrames;

    void receive(const std::stop_token& stop);
    void enqueue(Array frame);
    Array allocateFrame() const;
    Status status() const;

    PipeReader m_pipe;
    Layout m_frame;
    qint64 m_headerBytes;
    std::size_t m_queueLength;
    std::shared_ptr<SpareFrames> m_spares;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::int64_t m_wanted = 0;
    std::deque<Queued> m_queue;
    std::deque<Array> m_kept;
    std::int64_t m_firstKept = 0;
    Status m_status;
    /// Arrival times, counted from the first follow().
    Stopwatch m_clock;
    std::int64_t m_receivedAtStart = 0;
    std::deque<Milliseconds> m_arrivals;
    // Declared last, so that it stops before the members that it uses are destroyed.
    std::jthread m_reader;
};

} // namespace warpscope
