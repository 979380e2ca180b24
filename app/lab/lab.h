#pragma once

#include "app/lab/bench_worker.h"
#include "app/lab/measurements.h"
#include "app/report/benchmark.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace warpscope {

class CanvasPage;
class DiagramPage;
class LadderPage;
class RacePage;
class RecordingBox;

/// Where the time goes. It measures only while it is shown, and again whenever the picture's job changes.
class Lab : public QWidget {
    Q_OBJECT

public:
    /// As --lab spells them.
    static QStringList tabNames() { return {"ladder", "race", "difference", "roofline", "break-even"}; }

    explicit Lab(Session& session);

    void showTab(const QString& name);
    /// Shows a saved report beside the live figures.
    void openReport(const QString& path);
    bool isBusy() const;
    /// The live figures, with the recording that is shown beside them. They must be finished.
    Report report() const;
    QSize sizeHint() const override { return {1000, 290}; }

Q_SIGNALS:
    /// What the canvas should show in the picture's place; null for the picture again.
    void frameChanged(const std::shared_ptr<const warpscope::Frame>& frame);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    CanvasPage* canvasPage() const;
    void stop();
    void forgetUnfinished();
    void restart();
    void follow();
    void measure(const std::shared_ptr<const Rendering>& shown);
    void listJobs();
    void showMeasurements();
    void askToSave();

    Session& m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QComboBox* m_jobs;
    RecordingBox* m_recordings;
    LadderPage* m_ladder;
    RacePage* m_race = nullptr;
    DiagramPage* m_roofline;
    DiagramPage* m_breakEven;

    const Scene* m_listedScene = nullptr;
    /// The picture that the open tab is about.
    std::shared_ptr<const Rendering> m_subject;
    /// With one case, as far as it has been measured.
    std::optional<Report> m_live;
    /// Null until that case is finished.
    std::shared_ptr<const Rendering> m_measured;
    QString m_progress;
    /// The worker's own. It keeps the ceilings.
    std::optional<BenchmarkRunner> m_runner;
    BenchWorker m_worker;
};

} // namespace warpscope
