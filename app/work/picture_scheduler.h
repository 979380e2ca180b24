#pragma once

#include <chrono>
#include <functional>

namespace warpscope {

/// A single-shot timer. Tests replace it with one that they control.
struct Alarm {
    virtual ~Alarm() = default;
    /// Replaces the call that was waiting. An empty `call` only cancels it.
    virtual void set(std::chrono::milliseconds delay, std::function<void()> call) = 0;
};

/// Decides when the next picture starts. The newest request wins, but mouse events arrive faster than
/// pictures can be rendered, and cancelling at every event would never finish one. So a new picture is
/// protected from cancellation for a short time.
class PictureScheduler {
public:
    enum class State {
        Idle,
        /// A picture is wanted, but cannot start yet.
        Blocked,
        /// The current picture started too recently to be cancelled.
        Protected,
        /// Protected, and a newer request is waiting.
        Queued,
        /// The current picture's protection has ended, or it has delivered a preview.
        Cancellable,
        /// The short pause after a frame of playback.
        BetweenFrames,
    };
    enum class Outcome { Preview, Finished, FrameOfPlayback };

    /// `startPicture` cancels the current picture and starts the newest, or returns false if it cannot yet.
    PictureScheduler(Alarm& alarm, std::function<bool()> startPicture, std::function<void()> fetchNextFrame)
        : m_alarm(alarm), m_startPicture(std::move(startPicture)),
          m_fetchNextFrame(std::move(fetchNextFrame)) {}

    State state() const { return m_state; }
    bool hasWaitingRequest() const { return m_state == State::Blocked || m_state == State::Queued; }
    bool isAtRest() const { return m_state == State::Idle || m_state == State::BetweenFrames; }

    void request();
    /// A failure counts as Finished.
    void pictureArrived(Outcome outcome);
    /// Forgets the current picture and any waiting request.
    void reset() { enter(State::Idle); }

private:
    static constexpr std::chrono::milliseconds shortestProtection{80};

    void enter(State state);
    void start() { enter(m_startPicture() ? State::Protected : State::Blocked); }
    void endProtection();

    Alarm& m_alarm;
    std::function<bool()> m_startPicture;
    std::function<void()> m_fetchNextFrame;
    State m_state = State::Idle;
    std::chrono::milliseconds m_protection = shortestProtection;
};

} // namespace warpscope
