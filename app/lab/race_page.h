#pragma once

#include "app/lab/canvas_page.h"

#include <array>

class QCheckBox;
class QLabel;

namespace warpscope {

/// The CPU and the GPU fill the two halves of the canvas, each in the time that it takes.
class RacePage : public CanvasPage {
    Q_OBJECT

public:
    explicit RacePage(BenchWorker& worker);

    void study(std::shared_ptr<const Rendering> shown) override;
    void leave() override;
    void halt() override;
    bool isRunning() const { return m_timer.isActive(); }

private:
    struct Side {
        QString name;
        Milliseconds time{};
        /// It is still at work, and its time is a guess.
        bool isEstimate = false;
    };

    void race();
    /// Shows the times `slowness` times longer than they were.
    void play(double slowness);
    double slowMotion() const;
    void showProgress();

    BenchWorker& m_worker;
    std::shared_ptr<const Rendering> m_shown;
    Frame m_track;
    std::array<Side, 2> m_sides;
    std::array<QLabel*, 2> m_names{};
    std::array<QLabel*, 2> m_clocks{};
    QLabel* m_mode;
    QCheckBox* m_withTransfers;
    QTimer m_timer;
    Stopwatch m_sinceStart;
    double m_slowness = 1;
};

} // namespace warpscope
