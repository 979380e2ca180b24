#include "app/work/picture_scheduler.h"

namespace warpscope {

void PictureScheduler::enter(State state) {
    constexpr std::chrono::milliseconds pauseBetweenFrames{12};
    m_state = state;
    if (state == State::Protected)
        m_alarm.set(m_protection, [this] { endProtection(); });
    else
        m_alarm.set(pauseBetweenFrames, state == State::BetweenFrames ? m_fetchNextFrame : nullptr);
}

void PictureScheduler::request() {
    if (m_state == State::Protected || m_state == State::Queued)
        m_state = State::Queued;
    else
        start();
}

void PictureScheduler::endProtection() {
    if (m_state != State::Queued)
        return enter(State::Cancellable);
    // This picture is cancelled, so the next one gets more time (exponential backoff).
    m_protection = std::min(8 * shortestProtection, 2 * m_protection);
    start();
}

void PictureScheduler::pictureArrived(Outcome outcome) {
    m_protection = shortestProtection;
    if (hasWaitingRequest())
        start();
    else
        enter(outcome == Outcome::Preview    ? State::Cancellable
              : outcome == Outcome::Finished ? State::Idle
                                             : State::BetweenFrames);
}

} // namespace warpscope
