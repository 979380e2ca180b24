#pragma once

#include "widgets/chart.h"
#include "widgets/timing_report.h"

#include <QWidget>

#include <map>

class QLabel;

namespace warpscope {

class BarList;
class Plot;

/// The times of the job on screen, and whether its variants agree.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    explicit TimingPanel(QWidget* parent = nullptr);

    /// Why there is no GPU to time; empty where there is one.
    void setGpuProblem(const QString& problem);
    void setReport(const TimingReport& report, std::optional<Milliseconds> displayTime);
    /// The figures belong to an earlier job until the next report.
    void markStale();

    /// Adds a point to the scrolling plot.
    void plotRun(int variant, Milliseconds time);
    void clearPlot();

Q_SIGNALS:
    void liveToggled(bool live);
    void labRequested();

private:
    QWidget* makeHeadline(QLabel*& figure, QLabel*& caption);
    void showSpeedUps(const TimingReport& report);
    void showVariants(const TimingReport& report);
    void showStages(const TimingReport& report, std::optional<Milliseconds> displayTime);
    void showAgreement(const TimingReport& report);

    QLabel* m_contest;
    QLabel* m_kernelFigure = nullptr;
    QLabel* m_kernelCaption = nullptr;
    QLabel* m_endToEndFigure = nullptr;
    QLabel* m_endToEndCaption = nullptr;
    QLabel* m_gpuProblem;
    BarList* m_variants;
    QLabel* m_stagesHeading;
    BarList* m_stages;
    QLabel* m_firstCall;
    QLabel* m_verdict;
    QLabel* m_agreement;
    Plot* m_plot;
    QLabel* m_method;
    Stopwatch m_clock;
    std::map<int, QList<QPointF>> m_history;
};

} // namespace warpscope
