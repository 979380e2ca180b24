#pragma once

#include "app/lab/canvas_page.h"

#include <array>

class QCheckBox;
class QLabel;

namespace warpscope {

class TimingProgress;

/// The CPU and the GPU fill the two halves of the canvas, each in the time that it takes. The job is first
/// timed just as in the panel, however long it is, and the race replays those times.
class RacePage : public CanvasPage {
    Q_OBJECT

public:
    explicit RacePage(BenchWorker& worker);

    void start(std::shared_ptr<const Rendering> shown) override;
    void leave() override;
    void halt() override;
    bool isRunning() const { return m_timer.isActive(); }

private:
    enum class Pace { Fitting, True, Slow };

    void race();
    void play(Pace pace);
    /// The opponent's, or the challenger's.
    const VariantTiming& side(int index) const;
    Milliseconds timeOf(int index) const;
    SpeedUp speedUp() const;
    void showProgress();

    BenchWorker& m_worker;
    std::shared_ptr<const Rendering> m_shown;
    Frame m_track;
    JobTiming m_timing;
    std::array<QLabel*, 2> m_names{};
    std::array<QLabel*, 2> m_clocks{};
    QLabel* m_mode;
    QLabel* m_verdict;
    TimingProgress* m_progress;
    QCheckBox* m_endToEnd;
    QTimer m_timer;
    Stopwatch m_sinceStart;
    double m_slowness = 1;
};

} // namespace warpscope
