#include "app/tours/tour_player.h"

namespace warpscope {

TourPlayer::TourPlayer(Session& session, std::shared_ptr<const LoadedTour> tour,
                       std::function<Cameras()> cameras)
    : m_session(session), m_tour(std::move(tour)), m_cameras(std::move(cameras)),
      m_prepared(m_tour->stepCount()) {
    m_moveTimer.setTimerType(Qt::PreciseTimer);
    m_moveTimer.setInterval(std::chrono::milliseconds(8));
    m_restTimer.setSingleShot(true);
    connect(&m_moveTimer, &QTimer::timeout, this, &TourPlayer::moveOn);
    connect(&m_restTimer, &QTimer::timeout, this, &TourPlayer::next);
    connect(&session, &Session::stateChanged, this, &TourPlayer::followSession);
    connect(&session, &Session::failed, this, &TourPlayer::handOver);
    connect(&session.timing(), &LiveTiming::measured, this, [this](const JobTiming& timing) {
        CaptionValues& values = m_prepared[m_step].values;
        const bool replacesEstimate =
            isEstimate(values, "cpu") && timing.hasEveryTime() && !timing.awaitsLongRun();
        // If the presenter has changed the view, its timings do not belong in this step's caption.
        if ((timing.isComplete || replacesEstimate) &&
            m_session.state().effectOfChangeFrom(m_tour->state(m_step)) <= Parameter::Effect::Recolour) {
            values.insert(captionValuesOf(timing));
            Q_EMIT changed();
        }
    });
}

TourPlayer::~TourPlayer() {
    m_session.disconnect(this);
    setPreparing(false);
}

Caption TourPlayer::caption(int number) const {
    Caption caption =
        captionOf(m_tour->step(number), m_tour->state(number).settings, m_prepared[number].values, hasGpu());
    caption.position = QString("%1 / %2").arg(number + 1).arg(m_tour->stepCount()) + (m_loops ? " ↻" : "");
    return caption;
}

QString TourPlayer::notes() const {
    return fillIn(m_tour->step(m_step).notes, m_tour->step(m_step), m_tour->state(m_step).settings,
                  m_prepared[m_step].values);
}

void TourPlayer::next() {
    const int number = isMoving() ? m_step : following();
    const TourStep& step = m_tour->step(number);
    if (number != m_step + 1 || step.move == 0 || m_session.state().scene != step.view.scene ||
        !m_session.state().document) {
        cutTo(number);
        return;
    }
    m_step = number;
    m_restTimer.stop();
    m_move.emplace(m_session.state(), m_cameras(), m_tour->state(number), step.view.cameras, step.move);
    m_sinceMove = {};
    m_moveTimer.start();
    moveOn();
    Q_EMIT changed();
}

void TourPlayer::moveOn() {
    const double seconds = m_sinceMove.elapsed().count() / 1000;
    if (seconds >= m_tour->step(m_step).move) {
        cutTo(m_step);
        return;
    }
    m_session.timing().giveWay();
    Q_EMIT camerasChanged(m_move->camerasAt(seconds));
    if (const SceneState state = m_move->stateAt(seconds); state.effectOfChangeFrom(m_session.state()))
        m_session.show(state);
}

void TourPlayer::cutTo(int number) {
    m_step = std::clamp(number, 0, m_tour->stepCount() - 1);
    m_move.reset();
    m_moveTimer.stop();
    m_restTimer.stop();
    setPreparing(false);
    // Pictures are large, so only those of the neighbouring steps are kept.
    for (int other = 0; other < m_tour->stepCount(); ++other) {
        if (std::abs(other - m_step) > 1 && other != following())
            m_prepared[other].rendering.reset();
    }
    m_session.show(m_tour->state(m_step), m_prepared[m_step].rendering);
    Q_EMIT camerasChanged(m_tour->step(m_step).view.cameras);
    Q_EMIT changed();
}

void TourPlayer::setLooping(bool loops) {
    m_loops = loops;
    m_restTimer.stop();
    followSession();
    Q_EMIT changed();
}

void TourPlayer::handOver() {
    m_move.reset();
    m_moveTimer.stop();
    m_restTimer.stop();
    followSession();
}

void TourPlayer::followSession() {
    if (isMoving() || !m_session.isSettled()) {
        setPreparing(false);
        return;
    }
    if (m_loops && !m_restTimer.isActive())
        m_restTimer.start(std::max(100, static_cast<int>(1000 * m_tour->step(m_step).duration)));
    if (!m_isPreparing)
        prepareAhead();
}

void TourPlayer::prepareAhead() {
    const Screen screen = *m_session.screen();
    if (std::exchange(m_preparedFor, screen) != screen)
        m_prepared.assign(m_prepared.size(), {});
    const std::shared_ptr<const Rendering>& shown = m_session.shown();
    const bool showsStep = !shown->state.effectOfChangeFrom(m_tour->state(m_step));
    PreparedStep& own = m_prepared[m_step];
    const int number = following();
    const PreparedStep& coming = m_prepared[number];
    if (showsStep) {
        own.rendering = shown;
        const CaptionValues figures = captionValuesOf(shown->presentation);
        own.values.insert(figures);
        if (std::exchange(m_checkedStep, m_step) != m_step)
            checkTexts(figures);
        Q_EMIT changed();
    }
    if (showsStep && !own.isTimed && !own.hasFailed) {
        timeStep(m_step, shown);
    } else if (!coming.rendering && !coming.hasFailed) {
        prepare(number, [this, screen, state = m_tour->state(number)](const std::stop_token& stop) {
            std::shared_ptr<const Rendering> last;
            m_renderer.render(state, screen, {stop}, [&](std::shared_ptr<const Rendering> rendering) {
                last = std::move(rendering);
            });
            return [last](PreparedStep& step) {
                step.rendering = last;
                step.values.insert(captionValuesOf(last->presentation));
            };
        });
    } else if (!coming.isTimed && !coming.hasFailed) {
        timeStep(number, coming.rendering);
    } else {
        setPreparing(false);
    }
}

void TourPlayer::checkTexts(const CaptionValues& figures) {
    const TourStep& step = m_tour->step(m_step);
    try {
        naming(m_tour->tour().placeOf(m_step),
               [&] { checkFigures(step.captionFor(hasGpu()) + u'\n' + step.notes, figures); });
    } catch (...) {
        Q_EMIT mistakeFound(Failure::current().message);
    }
}

void TourPlayer::timeStep(int number, const std::shared_ptr<const Rendering>& rendering) {
    prepare(number, [rendering](const std::stop_token& stop) {
        // A long run would delay the next step. LiveTiming does it when this step is on screen.
        JobTimer timer = timerFor(*rendering);
        while (!timer.timing().isComplete && !timer.timing().awaitsLongRun())
            timer.advance(stop);
        return [values = captionValuesOf(timer.timing())](PreparedStep& step) {
            step.values.insert(values);
            step.isTimed = true;
        };
    });
}

void TourPlayer::prepare(int number, const std::function<Update(const std::stop_token&)>& work) {
    setPreparing(true);
    const auto finish = [=, this](const Update& update) {
        update(m_prepared[number]);
        Q_EMIT changed();
        prepareAhead();
    };
    m_worker.replace(replyingTo(
        this, [=](const std::stop_token& stop) { return std::bind_front(finish, work(stop)); },
        // The session will get the same error at that step, and report it then.
        [=](const Failure&) { finish([](PreparedStep& step) { step.hasFailed = true; }); }));
}

void TourPlayer::setPreparing(bool preparing) {
    if (!preparing)
        m_worker.cancel();
    if (std::exchange(m_isPreparing, preparing) != preparing)
        m_session.holdTiming(preparing);
}

} // namespace warpscope
