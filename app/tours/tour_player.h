#pragma once

#include "app/tours/captions.h"
#include "app/tours/loaded_tour.h"
#include "app/work/session.h"

namespace warpscope {

/// Plays a tour in a Session. While one step is shown, the next is rendered and timed, so that it appears at
/// once. The live timing pauses meanwhile, because the two measurements would disturb each other.
class TourPlayer : public QObject {
    Q_OBJECT

public:
    /// `cameras` returns the current pan and zoom.
    TourPlayer(Session& session, std::shared_ptr<const LoadedTour> tour, std::function<Cameras()> cameras);
    ~TourPlayer() override;

    const LoadedTour& tour() const { return *m_tour; }
    int step() const { return m_step; }
    bool isMoving() const { return m_move.has_value(); }
    bool loops() const { return m_loops; }
    /// Whether this step is on screen with its figures, and the next one is ready.
    bool isIdle() const { return !isMoving() && m_session.isSettled() && !m_isPreparing; }
    Caption caption(int number) const;
    QString notes() const;

    /// Finishes the current move, or else goes to the next step from the current view.
    void next();
    void cutTo(int number);
    void setLooping(bool loops);
    /// Stops any move, so that the presenter can control the view.
    void handOver();

Q_SIGNALS:
    void changed();
    void camerasChanged(const warpscope::Cameras& cameras);
    /// The current step's text names a figure that its scene does not have. The tour continues.
    void mistakeFound(const QString& message);

private:
    struct PreparedStep {
        std::shared_ptr<const Rendering> rendering;
        CaptionValues values;
        bool isTimed = false;
        bool hasFailed = false;
    };
    using Update = std::function<void(PreparedStep&)>;

    int following() const {
        return m_loops ? (m_step + 1) % m_tour->stepCount() : std::min(m_step + 1, m_tour->stepCount() - 1);
    }
    bool hasGpu() const { return m_session.screen() && m_session.screen()->path != DisplayPath::Cpu; }
    void moveOn();
    void followSession();
    void prepareAhead();
    void checkTexts(const CaptionValues& figures);
    void timeStep(int number, const std::shared_ptr<const Rendering>& rendering);
    /// `work` runs on the worker. The function that it returns updates the step on the GUI thread.
    void prepare(int number, const std::function<Update(const std::stop_token&)>& work);
    void setPreparing(bool preparing);

    Session& m_session;
    std::shared_ptr<const LoadedTour> m_tour;
    std::function<Cameras()> m_cameras;
    int m_step = 0;
    /// Not in PreparedStep: an error's banner resizes the canvas, which clears m_prepared.
    int m_checkedStep = -1;
    bool m_loops = false;
    std::optional<Transition> m_move;
    Stopwatch m_sinceMove;
    QTimer m_moveTimer;
    QTimer m_restTimer;
    std::vector<PreparedStep> m_prepared;
    std::optional<Screen> m_preparedFor;
    bool m_isPreparing = false;
    Renderer m_renderer;
    Worker m_worker;
};

} // namespace warpscope
