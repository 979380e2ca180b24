#include "app/work/camera_animator.h"

namespace warpscope {
namespace {

constexpr std::chrono::milliseconds stepTime{8};
constexpr double easingSeconds = 0.05;
constexpr double autopilotZoomPerSecond = 2.5;
constexpr double turningSeconds = 0.4;
// The autopilot waits for a new picture once the old one is scaled by this factor.
constexpr double mostLag = 2.5;

// Exponential smoothing: the fraction of the remaining distance that is covered in `seconds`.
double approach(double seconds, double timeConstant) {
    return 1 - std::exp(-seconds / timeConstant);
}

} // namespace

CameraAnimator::CameraAnimator(Session& session) : m_session(session) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(stepTime);
    connect(&m_timer, &QTimer::timeout, this, &CameraAnimator::tick);
    connect(&session, &Session::cancelled, this, &CameraAnimator::stop);
    connect(&session, &Session::failed, this, &CameraAnimator::stop);
    connect(&session, &Session::found, this, [this](const Landmark& landmark) { flyTo(landmark.changes); });
}

void CameraAnimator::begin(Step step) {
    m_step = std::move(step);
    m_place = camera()->placeOf(settings());
    if (!m_timer.isActive()) {
        m_sinceStep = {};
        m_timer.start();
    }
}

void CameraAnimator::stop() {
    m_timer.stop();
    m_step = nullptr;
    m_isOnAutopilot = false;
    m_pendingZoom = 0;
    Q_EMIT stopped();
}

void CameraAnimator::tick() {
    const double seconds = std::exchange(m_sinceStep, {}).elapsed().count() / 1000;
    if (!camera() || camera()->placeOf(settings()) != m_place || !m_step(seconds))
        stop();
}

void CameraAnimator::go(const Changes& changes) {
    m_session.change(changes);
    m_place = camera()->placeOf(settings());
}

void CameraAnimator::steer(const Move& move) {
    if (!camera())
        return;
    if (m_pendingZoom == 0)
        stop();
    if (move.zoom == 1) {
        go(camera()->move(settings(), move));
        return;
    }
    m_pendingZoom += std::log(move.zoom);
    begin([this, anchor = move.anchor](double seconds) {
        const double step =
            m_pendingZoom * (std::abs(m_pendingZoom) < 0.01 ? 1 : approach(seconds, easingSeconds));
        m_pendingZoom -= step;
        go(camera()->move(settings(), {.zoom = std::exp(step), .anchor = anchor}));
        return m_pendingZoom != 0;
    });
}

void CameraAnimator::flyTo(const Changes& destination, std::optional<Milliseconds> duration) {
    stop();
    if (!camera())
        return;
    const Flight flight = camera()->flight(settings(), destination);
    begin([=, this, sinceStart = Stopwatch()](double) {
        const double time = sinceStart.elapsed() / duration.value_or(flight.duration);
        go(time < 1 ? flight.at(time * time * (3 - 2 * time)) : destination);
        return time < 1;
    });
}

void CameraAnimator::startAutopilot() {
    stop();
    if (!camera())
        return;
    m_isOnAutopilot = true;
    begin([this, anchor = QPointF()](double seconds) mutable {
        return stepAutopilot(std::min(seconds, 0.1), anchor);
    });
}

bool CameraAnimator::stepAutopilot(double seconds, QPointF& anchor) {
    const std::shared_ptr<const Rendering> shown = m_session.shown();
    if (!shown || shown->state.scene != m_session.state().scene)
        return true;
    const std::optional<Placement> placement = camera()->placement(shown->state.settings, settings());
    if (!placement || placement->scale > mostLag || placement->scale < 1 / mostLag)
        return true;
    // Without a target, it zooms out.
    Move move{.zoom = std::pow(autopilotZoomPerSecond, -seconds)};
    const auto* guide = shown->job->part<ZoomGuide>();
    if (const std::optional<QPointF> target = guide ? guide->zoomTarget() : std::nullopt) {
        anchor +=
            (placement->offset + *target * placement->scale - anchor) * approach(seconds, turningSeconds);
        move = {-anchor * approach(seconds, 2 * turningSeconds), 1 / move.zoom, anchor};
        anchor += move.drag;
    }
    go(camera()->move(settings(), move));
    return true;
}

} // namespace warpscope
