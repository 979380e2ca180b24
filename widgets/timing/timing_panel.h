#pragma once

#include "app/model/chart.h"
#include "compute/timing/job_timing.h"

#include <QWidget>

#include <map>

class QLabel;

namespace warpscope {

class BarList;
class Plot;
class SpeedUpCard;
class TimingProgress;

/// The times of the job on screen, and whether its variants agree.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    /// What the picture itself cost, which the timing does not measure.
    struct PictureTimes {
        std::optional<Milliseconds> firstCall;
        std::optional<Milliseconds> display;
    };

    explicit TimingPanel(QWidget* parent = nullptr);

    /// Why there is no GPU to time; empty where there is one.
    void setGpuProblem(const QString& problem);
    /// Another machine's figures for a like job; empty for none.
    void setRecorded(const QString& text);
    void setTiming(const JobTiming& timing, const PictureTimes& picture);
    const JobTiming& timing() const { return m_timing; }
    /// Takes away the figures of an earlier job, and keeps the rows.
    void markStale();
    /// Nothing is being timed.
    void hideProgress();
    void clearPlot();

Q_SIGNALS:
    void liveToggled(bool live);
    void labRequested();

private:
    void showSpeedUps();
    void showVariants();
    void showStages(const PictureTimes& picture);
    void showAgreement();
    void plotTurns();

    JobTiming m_timing;
    QLabel* m_contest;
    QLabel* m_job;
    SpeedUpCard* m_kernel;
    SpeedUpCard* m_total;
    QLabel* m_gpuProblem;
    QLabel* m_recorded;
    BarList* m_variants;
    TimingProgress* m_progress;
    QLabel* m_verdict;
    QLabel* m_agreement;
    QLabel* m_stagesHeading;
    BarList* m_stages;
    QLabel* m_firstCall;
    Plot* m_plot;
    Stopwatch m_clock;
    /// By the variant's id.
    std::map<std::string, Trace> m_history;
};

} // namespace warpscope
