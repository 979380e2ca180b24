#pragma once

#include "app/work/session.h"

namespace warpscope {

/// Moves a scene's CameraControl over time. Any other change of place ends what it is doing.
class CameraAnimator : public QObject {
    Q_OBJECT

public:
    explicit CameraAnimator(Session& session);

    bool isMoving() const { return m_step != nullptr; }
    bool isOnAutopilot() const { return m_isOnAutopilot; }

    /// The user's own move. A drag is followed at once, and a zoom is eased.
    void steer(const Move& move);
    /// The duration depends on the distance, unless a duration is given.
    void flyTo(const Changes& destination, std::optional<Milliseconds> duration = {});
    /// Keeps zooming towards the job's ZoomGuide.
    void startAutopilot();
    void stop();

Q_SIGNALS:
    void stopped();

private:
    /// Gets the seconds since the last step, and returns whether to go on.
    using Step = std::function<bool(double)>;

    const CameraControl* camera() const { return m_session.state().scene->part<CameraControl>(); }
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
    /// The logarithm of the zoom that the wheel has asked for and not yet got.
    double m_pendingZoom = 0;
};

} // namespace warpscope
