#include "app/work/session.h"

#include "app/files/stored/tour_kind.h"
#include "app/scenes/registry.h"
#include "app/work/post.h"

namespace warpscope {
namespace {

// A mouse reports faster than pictures can be made. Cancelling at every report would never finish one.
constexpr std::chrono::milliseconds graceTime{80};
constexpr std::chrono::milliseconds longestGrace{640};
constexpr std::chrono::milliseconds tickTime{12};

} // namespace

Session::Session(Backend backend) : m_backend(backend), m_scene(allScenes().front()) {
    for (const Scene* scene : allScenes())
        m_states.emplace(scene, SceneState(*scene));
    m_goodStates = m_states;
    m_grace.setSingleShot(true);
    m_grace.setInterval(graceTime);
    connect(&m_grace, &QTimer::timeout, this, [this] {
        // A picture is about to be given up, so the next gets longer.
        if (m_isStale)
            m_grace.setInterval(std::min(longestGrace, 2 * m_grace.intervalAsDuration()));
        submitPicture();
    });
    connect(this, &Session::stateChanged, this, &Session::pauseTimingWhileBusy);
    m_tick.setSingleShot(true);
    m_tick.setInterval(tickTime);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (isSettled())
            change(m_shown->presentation.next);
    });
}

WorkContext Session::contextFor(Backend backend, const std::stop_token& stop) {
    const auto report = [=, this](double share) {
        post(this, stop, [=, this] {
            m_shareDone = share;
            Q_EMIT stateChanged();
        });
    };
    return {{stop, report}, backend, true};
}

void Session::setScreen(const Screen& screen) {
    const std::optional<Screen> before = std::exchange(m_screen, screen);
    if (!before || before->path != screen.path || (before->canvas != screen.canvas && m_scene->navigator()))
        requestPicture();
}

void Session::select(const Scene& scene) {
    m_loader.cancel();
    m_isLoading = false;
    m_scene = &scene;
    if (!state().document)
        open(scene, state().path);
    requestPicture();
}

void Session::open(const Scene& scene, const QString& path, const Changes& changes) {
    load([=, this, state = m_states.at(&scene)](const WorkContext& context) {
        return [this, loaded = loadInput(state, path, changes, context)] { adopt(loaded); };
    });
}

void Session::openFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    load([=, this, states = m_states,
          preferred = m_shown ? m_scene : nullptr](const WorkContext& context) -> std::function<void()> {
        if (const TourKind kind = tourKindOf(readInputFile(paths.front())); kind != TourKind::None)
            return [=, this] {
                select(*m_scene);
                Q_EMIT tourOffered(paths.front(), kind == TourKind::View);
            };
        return [this, loaded = loadFiles(states, preferred, paths, context)] { adopt(loaded); };
    });
}

void Session::show(const SceneState& state, const std::shared_ptr<const Rendering>& ready) {
    m_loader.cancel();
    m_isLoading = false;
    m_scene = state.scene;
    m_states.at(m_scene) = state;
    if (!ready || m_screen != ready->screen) {
        requestPicture();
        return;
    }
    m_painter.cancel();
    m_isStale = false;
    supersedeTiming();
    showPicture(ready);
}

void Session::supersedeTiming() {
    if (m_timedJob || m_timingHolds > 0) {
        m_timedJob.reset();
        m_timing.stop();
        Q_EMIT jobSuperseded();
    }
}

void Session::seek() {
    if (m_scene->navigator() && state().document && !m_isLoading)
        load([this, state = state()](const WorkContext& context) {
            return [this, landmark = state.scene->navigator()->seek(
                              {state.document, state.settings, Purpose::Window, {}, context})] {
                Q_EMIT found(landmark);
                Q_EMIT stateChanged();
            };
        });
}

void Session::load(std::function<std::function<void()>(const WorkContext&)> work) {
    m_isLoading = true;
    m_shareDone.reset();
    m_loader.replace([this, work = std::move(work)](const std::stop_token& stop) {
        try {
            post(this, stop, [this, use = work(contextFor(m_backend, stop))] {
                m_isLoading = false;
                use();
                pauseTimingWhileBusy();
            });
        } catch (...) {
            post(this, stop, [this, failure = Failure::current()] {
                m_isLoading = false;
                goBack(failure);
            });
        }
    });
    Q_EMIT stateChanged();
}

void Session::adopt(const Loaded& loaded) {
    if (loaded.needsImport) {
        select(*m_scene);
        Q_EMIT importNeeded(loaded);
        return;
    }
    m_scene = loaded.state.scene;
    // Only the load's own changes, so that edits made meanwhile survive.
    SceneState& state = m_states.at(m_scene);
    state.path = loaded.state.path;
    state.document = loaded.state.document;
    state.settings.apply(loaded.changes);
    m_grace.stop();
    requestPicture();
}

void Session::change(const Changes& changes) {
    SceneState changed = state();
    changed.settings.apply(changes);
    const std::optional<Parameter::Effect> effect = changed.effectOfChangeFrom(state());
    if (effect == Parameter::Effect::Reload) {
        open(*m_scene, state().path, changes);
    } else if (effect) {
        m_states.at(m_scene) = changed;
        requestPicture();
    }
}

void Session::requestPicture() {
    m_isStale = true;
    if (!m_grace.isActive())
        submitPicture();
    Q_EMIT stateChanged();
}

void Session::submitPicture() {
    if (!m_isStale || !m_screen || !state().document)
        return;
    m_isStale = false;
    m_isRendering = true;
    m_grace.start();

    const bool coloursOnly = m_shown && !m_shown->isPreview && m_shown->screen.path == m_screen->path &&
                             (m_shown->screen.canvas == m_screen->canvas || !m_scene->navigator()) &&
                             state().effectOfChangeFrom(m_shown->state) <= Parameter::Effect::Recolour;
    if (!coloursOnly)
        supersedeTiming();
    m_painter.replace([this, state = state(), screen = *m_screen,
                       earlier = coloursOnly ? m_shown : nullptr](const std::stop_token& stop) {
        const auto deliver = [&](const std::shared_ptr<const Rendering>& rendering) {
            post(this, stop, [this, rendering] { showPicture(rendering); });
        };
        try {
            if (earlier)
                deliver(m_renderer.recolour(*earlier, state));
            else
                m_renderer.render(state, screen, contextFor(screen.backend(), stop), deliver);
        } catch (...) {
            post(this, stop, [this, failure = Failure::current()] { pictureFailed(failure); });
        }
    });
}

void Session::showPicture(const std::shared_ptr<const Rendering>& rendering) {
    m_shown = rendering;
    m_goodStates.insert_or_assign(rendering->state.scene, rendering->state);
    m_isRendering = rendering->isPreview;
    m_shareDone = rendering->shareDone;
    if (!m_isRendering && !rendering->presentation.next.isEmpty())
        m_tick.start();
    m_grace.stop();
    m_grace.setInterval(graceTime);
    startTiming();
    submitPicture();
    Q_EMIT pictureChanged();
    Q_EMIT stateChanged();
}

void Session::startTiming() {
    if (m_timingHolds == 0 && m_shown && !m_isRendering && !m_isStale &&
        m_shown->presentation.next.isEmpty() && m_timedJob != m_shown->job) {
        m_timedJob = m_shown->job;
        m_timing.start(m_shown);
    }
}

void Session::pauseTimingWhileBusy() {
    m_timing.setPaused(!isSettled() || isSaving());
}

void Session::holdTiming(bool held) {
    m_timingHolds += held ? 1 : -1;
    if (held) {
        m_timedJob.reset();
        m_timing.stop();
    }
    startTiming();
}

void Session::pictureFailed(const Failure& failure) {
    m_isRendering = false;
    pauseTimingWhileBusy();
    m_grace.stop();
    if (m_isStale) {
        submitPicture();
        return;
    }
    const bool wasNew = state().effectOfChangeFrom(m_goodStates.at(m_scene)).has_value();
    m_states.at(m_scene) = m_goodStates.at(m_scene);
    // The state that failed is the one on screen, so trying it again would never end.
    if (!wasNew && m_shown && m_shown->state.scene == m_scene)
        Q_EMIT failed(failure);
    else
        goBack(failure);
}

void Session::goBack(const Failure& failure) {
    Q_EMIT failed(failure);
    if (m_shown)
        m_scene = m_shown->state.scene;
    // With nothing on screen yet, bad input gives way to the built-in sample.
    if (!state().document && failure.isBadInput && !m_isLoading)
        open(*m_scene, {});
    requestPicture();
}

void Session::inspectOn(Worker& worker, const PanePoint& point, std::function<void(const Inspection&)> use) {
    if (!m_shown || m_shown->state.scene != m_scene)
        return;
    worker.follow([this, point, shown = m_shown, use = std::move(use)](const std::stop_token& stop) {
        Inspection inspection;
        try {
            inspection = shown->job->inspect(shown->run.results, shown->state.settings, point);
        } catch (...) {
            inspection.text = Failure::current().message;
        }
        post(this, stop, [=, this] {
            if (state().document == shown->state.document)
                use(inspection);
        });
    });
}

void Session::inspect(const PanePoint& point) {
    inspectOn(m_inspector, point, [this](const Inspection& inspection) { Q_EMIT inspected(inspection); });
}

void Session::click(const PanePoint& point) {
    inspectOn(m_clicker, point, [this](const Inspection& inspection) { change(inspection.onClick); });
}

void Session::save(const QString& path, const Changes& changes) {
    if (!m_shown)
        return;
    SceneState state = m_shown->state;
    state.settings.apply(changes);
    enqueueSave(state, path, path);
}

void Session::saveOutput(const QString& key, const QString& path) {
    if (!m_shown || m_shown->state.scene != m_scene)
        return;
    SceneState state = m_shown->state;
    state.settings.apply({{key, path}});
    enqueueSave(state, {}, path);
}

void Session::enqueueSave(const SceneState& state, const QString& mainPath, const QString& announcedPath) {
    ++m_savesUnderWay;
    m_shareDone.reset();
    m_saver.enqueue([=, this, screen = m_shown->screen](const std::stop_token& stop) {
        std::function<void()> announce = [=, this] { Q_EMIT saved(announcedPath); };
        try {
            exportScene(state, {mainPath, contextFor(screen.backend(), stop), screen.canvas});
        } catch (...) {
            announce = [this, failure = Failure::current()] { Q_EMIT failed(failure); };
        }
        post(this, stop, [this, announce] {
            m_savesUnderWay = std::max(0, m_savesUnderWay - 1);
            announce();
            Q_EMIT stateChanged();
        });
    });
    Q_EMIT stateChanged();
}

void Session::cancel() {
    for (Worker* worker : {&m_loader, &m_painter, &m_saver})
        worker->cancel();
    m_isLoading = m_isRendering = m_isStale = false;
    m_savesUnderWay = 0;
    m_grace.stop();
    if (m_shown) {
        m_scene = m_shown->state.scene;
        m_states.at(m_scene) = m_shown->state;
    } else {
        m_states.at(m_scene) = SceneState(*m_scene);
        select(*allScenes().front());
    }
    if (m_shown && !m_shown->isPreview)
        startTiming();
    Q_EMIT cancelled();
    Q_EMIT stateChanged();
}

} // namespace warpscope
