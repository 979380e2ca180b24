#pragma once

#include "app/work/session.h"

namespace warpscope {

/// Animates a scene's CameraControl. The animation stops if anything else moves the camera.
class CameraAnimator : public QObject {
    Q_OBJECT

public:
    explicit CameraAnimator(Session& session);

    bool isMoving() const { return m_step != nullptr; }
    bool isOnAutopilot() const { return m_isOnAutopilot; }

    /// Applies the user's input: a drag at once, and a zoom with easing.
    void steer(const Move& move);
    /// The default duration depends on the distance.
    void flyTo(const Changes& destination, std::optional<Milliseconds> duration = {});
    /// Keeps zooming towards the job's ZoomGuide.
    void startAutopilot();
    void stop();

Q_SIGNALS:
    void stopped();

private:
    /// Takes the seconds since the last step, and returns whether to continue.
    using Step = std::function<bool(double)>;

    const CameraControl* camera() const { return m_session.state().part<CameraControl>(); }
    const Settings& settings() const { return m_session.state().settings; }
    void begin(Step step);
    void tick();
    void go(const Changes& changes);
    bool stepAutopilot(double seconds, QPointF& anchor);

    Session& m_session;
    QTimer m_timer;
    Stopwatch m_sinceStep;
    Step m_step;
    /// Where the last step left the view.
    Changes m_place;
    bool m_isOnAutopilot = false;
    /// The logarithm of the wheel zoom that has not been applied yet.
    double m_pendingZoom = 0;
};

} // namespace warpscope
