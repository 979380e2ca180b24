#include "app/work/live_timing.h"

#include "compute/core/error.h"
#include "compute/timing/sizing.h"

#include <QMouseEvent>

namespace warpscope {
namespace {

constexpr Milliseconds shortestRest{500};
constexpr Milliseconds quietTime{200};
constexpr Milliseconds pollTime{25};

// Hovering does not count, or small mouse movements would keep a long run from ever finishing.
bool isUserAction(const QEvent& event) {
    const QEvent::Type type = event.type();
    return type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::Wheel ||
           type == QEvent::NativeGesture || type == QEvent::TouchUpdate ||
           (type == QEvent::MouseMove && static_cast<const QMouseEvent&>(event).buttons() != Qt::NoButton);
}

} // namespace

JobTimer timerFor(const Rendering& shown, JobTimer::Listener listener) {
    const bool withGpu = shown.run.processor == Processor::Gpu;
    Workload workload = shown.job->wholeWorkload();
    // Linux overcommits memory, so it would kill the process instead of failing the allocation.
    if (memoryFitOf(workload, withGpu).host < 1)
        throw std::bad_alloc();
    return JobTimer(std::move(workload), withGpu ? Stream(Stream::Priority::Background) : Stream(),
                    {.kernel = kernelIn(shown.state.settings)}, std::move(listener));
}

LiveTiming::LiveTiming() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool LiveTiming::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isUserAction(*event))
        giveWay();
    return false;
}

void LiveTiming::start(std::shared_ptr<const Rendering> shown) {
    m_worker.replace([this, shown = std::move(shown)](const std::stop_token& stop) {
        try {
            measureUntilStopped(*shown, stop);
        } catch (...) {
            post(this, stop, [this, failure = Failure::current()] {
                Q_EMIT stopped();
                Q_EMIT failed(failure);
            });
        }
    });
}

void LiveTiming::stop() {
    m_worker.cancel();
    Q_EMIT stopped();
}

void LiveTiming::giveWay() {
    const std::scoped_lock lock(m_mutex);
    m_sinceDisturbed.emplace();
    m_interrupt.request_stop();
}

void LiveTiming::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_isPaused = paused;
    if (paused)
        m_interrupt.request_stop();
}

void LiveTiming::setContinuous(bool continuous) {
    m_continuous = continuous;
    giveWay();
}

std::stop_source LiveTiming::waitForQuiet(const JobTiming& timing, const std::stop_token& stop) {
    const bool hasEnough = timing.isComplete || timing.awaitsLongRun();
    for (;; rest(m_continuous ? pollTime : quietTime, stop)) {
        throwIfCancelled(stop);
        const std::scoped_lock lock(m_mutex);
        const bool isQuiet = !m_isPaused && (!m_sinceDisturbed || m_sinceDisturbed->elapsed() >= quietTime);
        if (isQuiet && (m_continuous || !hasEnough))
            return m_interrupt = {};
    }
}

void LiveTiming::measureUntilStopped(const Rendering& shown, const std::stop_token& stop) {
    // Do not start while the user is still changing the job.
    waitForQuiet({}, stop);
    JobTimer timer = timerFor(
        shown, [&](const JobTiming& timing) { post(this, stop, [=, this] { Q_EMIT measured(timing); }); });
    for (Milliseconds worked{};;) {
        std::stop_source interrupt = waitForQuiet(timer.timing(), stop);
        const std::stop_callback forward(stop, [&] { interrupt.request_stop(); });
        const Stopwatch stopwatch;
        try {
            timer.advance(interrupt.get_token());
        } catch (const Cancelled&) {
            continue;
        }
        worked = timer.timing().isComplete ? worked + stopwatch.elapsed() : Milliseconds();
        // The panel is always on, so rest between rounds to keep a laptop cool.
        if (timer.timing().isComplete && timer.isBetweenRounds())
            rest(std::max(shortestRest, 3 * std::exchange(worked, {})), stop);
    }
}

} // namespace warpscope
