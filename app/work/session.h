#pragma once

#include "app/work/export.h"
#include "app/work/live_timing.h"
#include "app/work/loading.h"
#include "app/work/picture_scheduler.h"
#include "app/work/renderer.h"

#include <QTimer>

namespace warpscope {

/// The window's state and the threads behind it. It lives on the GUI thread, where no call computes or waits.
/// After any failure, the state goes back to the picture on screen.
///
/// A change to the SceneState goes to the PictureScheduler, which starts the Renderer on a Worker. The
/// finished Rendering comes back here, and LiveTiming measures its job. export.h does the same work without a
/// window.
class Session : public QObject {
    Q_OBJECT

public:
    /// Without an `alarm`, it uses a QTimer.
    explicit Session(Backend backend, std::unique_ptr<Alarm> alarm = {});

    /// What the user has asked for, which the picture may not show yet.
    const SceneState& state() const { return m_states.at(m_scene); }
    /// Null before the first picture.
    const std::shared_ptr<const Rendering>& shown() const { return m_shown; }
    /// Whether the picture on screen is the full one for state().
    bool isSettled() const { return m_shown && !m_isLoading && m_scheduler.isAtRest(); }
    bool isLoading() const { return m_isLoading; }
    bool isSaving() const { return m_savesUnderWay > 0; }
    /// The progress of the current work, from 0 to 1, if it is known.
    std::optional<double> shareDone() const { return m_shareDone; }
    LiveTiming& timing() { return m_timing; }
    /// Stops the live timing while something else is measured. Holds are counted, so release each one.
    void holdTiming(bool held);

    /// No picture is made until this is known.
    void setScreen(const Screen& screen);
    const std::optional<Screen>& screen() const { return m_screen; }

    void select(const Scene& scene);
    /// An empty path is the built-in sample.
    void open(const Scene& scene, const QString& path, const Changes& changes = {});
    /// Picks the scene by content.
    void openFiles(const QStringList& paths);
    /// Switches to a state whose files are already read. `ready` is its picture, if there is one yet.
    void show(const SceneState& state, const std::shared_ptr<const Rendering>& ready = {});
    /// `work` runs on the loader's thread, and returns what to do with its result on this one.
    void load(std::function<Reaction(const WorkContext&)> work);
    void change(const Changes& changes);
    /// Selects the scene, and lets a user's kernel do its work.
    void runKernel(const Scene& scene, const UserKernel& kernel);
    /// Our own code does the work of every scene again.
    void dropKernels();
    void colourThreads(ThreadColouring colouring);

    /// Searches for the nearest landmark, if the scene has Landmarks.
    void seek();

    void inspect(const PanePoint& point);
    void stopInspecting() { m_inspector.cancel(); }
    void click(const PanePoint& point);

    /// Saves the picture on screen, or its exact numbers, as the command line would.
    void save(const QString& path, const Changes& changes = {});
    /// Saves the output of an OutputFile parameter.
    void saveOutput(const QString& key, const QString& path);
    /// Cancels all reading, computing and saving.
    void cancel();

Q_SIGNALS:
    void stateChanged();
    void pictureChanged();
    /// The timings so far belong to an earlier job.
    void jobSuperseded();
    void inspected(const warpscope::Inspection& inspection);
    void saved(const QString& path, const std::vector<warpscope::Backup>& backups);
    void found(const warpscope::Landmark& landmark);
    void cancelled();
    /// See WorkContext::tell.
    void told(const QString& message);
    /// The first file to open is a tour or a saved view, and not a scene's input.
    void tourOffered(const QString& path, bool isView);
    /// A file to open is CUDA source. Nothing has been run.
    void sourceOffered(const QString& path);
    void importNeeded(const warpscope::Loaded& suggested);
    void failed(const warpscope::Failure& failure);

private:
    WorkContext contextFor(Backend backend, const std::stop_token& stop);
    void enqueueSave(const Changes& changes, const QString& mainPath, const QString& announcedPath);
    void adopt(const Loaded& loaded);
    void requestPicture();
    bool startPicture();
    void fetchNextFrame();
    void showPicture(const std::shared_ptr<const Rendering>& rendering);
    void startTiming();
    void supersedeTiming();
    void pauseTimingWhileBusy();
    void pictureFailed(const Failure& failure);
    void goBack(const Failure& failure);
    void inspectOn(Worker& worker, const PanePoint& point, std::function<void(const Inspection&)> use);

    Backend m_backend;
    const Scene* m_scene;
    SceneStates m_states;
    /// Each scene's last state that gave a picture.
    SceneStates m_goodStates;
    std::optional<Screen> m_screen;
    std::shared_ptr<const Rendering> m_shown;
    std::shared_ptr<const Job> m_timedJob;

    bool m_isLoading = false;
    int m_savesUnderWay = 0;
    int m_timingHolds = 0;
    std::optional<double> m_shareDone;
    std::unique_ptr<Alarm> m_alarm;
    PictureScheduler m_scheduler;

    Renderer m_renderer;
    LiveTiming m_timing;
    // Declared last, so that they stop before the members that their tasks use are destroyed.
    Worker m_loader;
    Worker m_painter;
    Worker m_inspector;
    Worker m_clicker;
    Worker m_saver;
};

} // namespace warpscope
