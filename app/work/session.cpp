#include "app/work/session.h"

#include "app/kernels/source_file.h"
#include "app/scenes/registry.h"

namespace warpscope {
namespace {

class TimerAlarm : public Alarm {
public:
    TimerAlarm() {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout([this] { std::exchange(m_call, {})(); });
    }
    void set(std::chrono::milliseconds delay, std::function<void()> call) override {
        m_call = std::move(call);
        m_call ? m_timer.start(delay) : m_timer.stop();
    }

private:
    QTimer m_timer;
    std::function<void()> m_call;
};

} // namespace

Session::Session(Backend backend, std::unique_ptr<Alarm> alarm)
    : m_backend(backend), m_scene(allScenes().front()),
      m_alarm(alarm ? std::move(alarm) : std::make_unique<TimerAlarm>()),
      m_scheduler(*m_alarm, [this] { return startPicture(); }, [this] { fetchNextFrame(); }) {
    for (const Scene* scene : allScenes())
        m_states.emplace(scene, SceneState(*scene));
    m_goodStates = m_states;
    connect(this, &Session::stateChanged, this, &Session::pauseTimingWhileBusy);
}

WorkContext Session::contextFor(Backend backend, const std::stop_token& stop) {
    const auto report = [=, this](double share) {
        post(this, stop, [=, this] {
            m_shareDone = share;
            Q_EMIT stateChanged();
        });
    };
    const auto tell = [=, this](const QString& message) {
        post(this, stop, [=, this] { Q_EMIT told(message); });
    };
    return {{stop, report}, backend, true, nullptr, tell};
}

void Session::setScreen(const Screen& screen) {
    const std::optional<Screen> before = std::exchange(m_screen, screen);
    if (!before || before->path != screen.path ||
        (before->canvas != screen.canvas && state().part<CanvasFilling>()))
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
          preferred = m_shown ? m_scene : nullptr](const WorkContext& context) -> Reaction {
        QStringList data = paths;
        QString source;
        for (const QString& path : paths) {
            if (source.isEmpty() && isCudaSource(readInputFile(path)))
                data.removeOne(source = path);
        }
        if (!source.isEmpty()) {
            const Scene* own = sceneOfSource(readSource(source).string());
            const std::optional<Loaded> loaded =
                data.isEmpty() ? std::nullopt : std::optional(loadFiles(states, own, data, context));
            return [=, this] {
                loaded ? adopt(*loaded) : select(own ? *own : *m_scene);
                Q_EMIT sourceOffered(source);
            };
        }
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
    m_scheduler.reset();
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
    if (m_scene->part<Landmarks>() && state().document && !m_isLoading)
        load([this, state = state()](const WorkContext& context) {
            return [this, landmark = state.scene->part<Landmarks>()->nearest(state.request({}, context))] {
                Q_EMIT found(landmark);
                Q_EMIT stateChanged();
            };
        });
}

void Session::load(std::function<Reaction(const WorkContext&)> work) {
    m_isLoading = true;
    m_shareDone.reset();
    const auto task = [this, work = std::move(work)](const std::stop_token& stop) {
        return [this, use = work(contextFor(m_backend, stop))] {
            m_isLoading = false;
            use();
            pauseTimingWhileBusy();
        };
    };
    m_loader.replace(replyingTo(this, task, [this](const Failure& failure) {
        m_isLoading = false;
        goBack(failure);
    }));
    Q_EMIT stateChanged();
}

void Session::adopt(const Loaded& loaded) {
    if (loaded.needsImport) {
        select(*m_scene);
        Q_EMIT importNeeded(loaded);
        return;
    }
    m_scene = loaded.state.scene;
    // Apply only the load's own changes, so that edits made during the load are kept.
    SceneState& state = m_states.at(m_scene);
    state.path = loaded.state.path;
    state.document = loaded.state.document;
    state.cache = loaded.state.cache;
    state.settings.apply(loaded.changes);
    m_scheduler.reset();
    requestPicture();
}

void Session::change(const Changes& changes) {
    SceneState changed = state();
    try {
        changed.settings.apply(changes);
    } catch (const std::logic_error&) {
        Q_EMIT failed(Failure::current());
        return;
    }
    const std::optional<Parameter::Effect> effect = changed.effectOfChangeFrom(state());
    if (effect == Parameter::Effect::Reload) {
        open(*m_scene, state().path, changes);
    } else if (effect) {
        m_states.at(m_scene) = changed;
        requestPicture();
    }
}

void Session::runKernel(const Scene& scene, const UserKernel& kernel) {
    m_states.at(&scene).kernel = kernel;
    m_goodStates.at(&scene).kernel.reset();
    // Selecting would cancel an input that is still being read.
    if (m_scene == &scene && m_isLoading)
        requestPicture();
    else
        select(scene);
}

// From the good states too, or a failure would bring back a kernel that the user has put away.
void Session::dropKernels() {
    const bool wasUsed = state().kernel.has_value();
    for (SceneStates* states : {&m_states, &m_goodStates}) {
        for (auto& [scene, each] : *states)
            each.kernel.reset();
    }
    if (wasUsed)
        requestPicture();
}

void Session::colourThreads(ThreadColouring colouring) {
    m_states.at(m_scene).threadColouring = colouring;
    requestPicture();
}

void Session::requestPicture() {
    m_scheduler.request();
    Q_EMIT stateChanged();
}

bool Session::startPicture() {
    if (!m_screen || !state().document)
        return false;
    const bool coloursOnly = m_shown && !m_shown->isPreview && !m_shown->isPlaying() &&
                             m_shown->screen.path == m_screen->path &&
                             (m_shown->screen.canvas == m_screen->canvas || !state().part<CanvasFilling>()) &&
                             state().effectOfChangeFrom(m_shown->state) <= Parameter::Effect::Recolour;
    if (!coloursOnly)
        supersedeTiming();

    const auto task = [this, state = state(), screen = *m_screen,
                       earlier = coloursOnly ? m_shown : nullptr](const std::stop_token& stop) {
        const auto deliver = [&](const std::shared_ptr<const Rendering>& rendering) {
            post(this, stop, [this, rendering] { showPicture(rendering); });
        };
        if (earlier)
            deliver(m_renderer.recolour(*earlier, state));
        else
            m_renderer.render(state, screen, contextFor(screen.backend(), stop), deliver);
        return Reaction();
    };
    m_painter.replace(replyingTo(this, task, std::bind_front(&Session::pictureFailed, this)));
    return true;
}

// Waits on the painter's thread, so that starting any new picture cancels the wait.
void Session::fetchNextFrame() {
    const auto task = [this, job = m_shown->job](const std::stop_token& stop) {
        return [this, next = job->part<FrameSource>()->nextFrame(stop)] {
            if (isSettled())
                next.isEmpty() ? requestPicture() : change(next);
        };
    };
    m_painter.replace(replyingTo(this, task, std::bind_front(&Session::failed, this)));
}

void Session::showPicture(const std::shared_ptr<const Rendering>& rendering) {
    using enum PictureScheduler::Outcome;
    m_shown = rendering;
    m_goodStates.insert_or_assign(rendering->state.scene, rendering->state);
    m_shareDone = rendering->shareDone;
    m_scheduler.pictureArrived(rendering->isPreview     ? Preview
                               : rendering->isPlaying() ? FrameOfPlayback
                                                        : Finished);
    startTiming();
    Q_EMIT pictureChanged();
    Q_EMIT stateChanged();
}

void Session::startTiming() {
    if (m_timingHolds == 0 && m_shown && m_scheduler.isAtRest() && !m_shown->isPlaying() &&
        m_timedJob != m_shown->job) {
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
    const bool isSuperseded = m_scheduler.hasWaitingRequest();
    m_scheduler.pictureArrived(PictureScheduler::Outcome::Finished);
    pauseTimingWhileBusy();
    if (isSuperseded)
        return;
    const bool wasNew = state().effectOfChangeFrom(m_goodStates.at(m_scene)).has_value();
    m_states.at(m_scene) = m_goodStates.at(m_scene);
    // The state that failed is already on screen, so going back to it would fail again forever.
    if (!wasNew && m_shown && m_shown->state.scene == m_scene)
        Q_EMIT failed(failure);
    else
        goBack(failure);
}

void Session::goBack(const Failure& failure) {
    Q_EMIT failed(failure);
    if (m_shown)
        m_scene = m_shown->state.scene;
    // If the very first input is bad, show the built-in sample instead.
    if (!state().document && failure.isBadInput && !m_isLoading)
        open(*m_scene, {});
    requestPicture();
}

void Session::inspectOn(Worker& worker, const PanePoint& point, std::function<void(const Inspection&)> use) {
    if (!m_shown || m_shown->state.scene != m_scene)
        return;
    const auto deliver = [this, document = m_shown->state.document,
                          use = std::move(use)](const Inspection& inspection) {
        if (state().document == document)
            use(inspection);
    };
    const auto task = [=, shown = m_shown](const std::stop_token&) {
        return std::bind_front(deliver,
                               shown->job->inspect(shown->run.results, shown->state.settings, point));
    };
    worker.follow(replyingTo(this, task, [=](const Failure& failure) { deliver({failure.message}); }));
}

void Session::inspect(const PanePoint& point) {
    inspectOn(m_inspector, point, [this](const Inspection& inspection) { Q_EMIT inspected(inspection); });
}

void Session::click(const PanePoint& point) {
    inspectOn(m_clicker, point, [this](const Inspection& inspection) { change(inspection.onClick); });
}

void Session::save(const QString& path, const Changes& changes) {
    if (m_shown)
        enqueueSave(changes, path, path);
}

void Session::saveOutput(const QString& key, const QString& path) {
    if (m_shown && m_shown->state.scene == m_scene)
        enqueueSave({{key, path}}, {}, path);
}

void Session::enqueueSave(const Changes& changes, const QString& mainPath, const QString& announcedPath) {
    SceneState state = m_shown->state;
    state.settings.apply(changes);
    ++m_savesUnderWay;
    m_shareDone.reset();
    const auto finish = [=, this](const std::vector<Backup>& backups, const std::optional<Failure>& failure) {
        m_savesUnderWay = std::max(0, m_savesUnderWay - 1);
        Q_EMIT failure ? failed(*failure) : saved(announcedPath, backups);
        Q_EMIT stateChanged();
    };
    const auto task = [=, this, screen = m_shown->screen](const std::stop_token& stop) {
        const ExportRequest request{mainPath, contextFor(screen.backend(), stop), screen.canvas};
        return std::bind_front(finish, exportScene(state, request).backups, std::nullopt);
    };
    m_saver.enqueue(replyingTo(this, task, std::bind_front(finish, std::vector<Backup>())));
    Q_EMIT stateChanged();
}

void Session::cancel() {
    for (Worker* worker : {&m_loader, &m_painter, &m_saver})
        worker->cancel();
    m_isLoading = false;
    m_savesUnderWay = 0;
    m_scheduler.reset();
    if (m_shown) {
        m_scene = m_shown->state.scene;
        m_states.at(m_scene) = m_shown->state;
    } else {
        m_states.at(m_scene) = SceneState(*m_scene);
        select(*allScenes().front());
    }
    if (m_shown && !m_shown->isPreview)
        startTiming();
    if (m_shown && m_shown->isPlaying())
        change(m_shown->job->part<FrameSource>()->pause());
    Q_EMIT cancelled();
    Q_EMIT stateChanged();
}

} // namespace warpscope
