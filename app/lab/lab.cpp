#include "app/lab/lab.h"

#include "app/lab/diagram_page.h"
#include "app/lab/difference_page.h"
#include "app/lab/ladder_page.h"
#include "app/lab/race_page.h"
#include "app/lab/recording_box.h"
#include "app/report/diagrams.h"
#include "app/report/report_file.h"
#include "app/report/report_text.h"
#include "widgets/format.h"
#include "widgets/save_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QShowEvent>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace warpscope {
namespace {

// The ladder is measured whole, whichever rung draws the picture.
bool isSameJob(const Rendering& first, const Rendering& second) {
    SceneState state = second.state;
    state.settings.apply({{"variant", first.state.settings.text("variant")}});
    return state.effectOfChangeFrom(first.state) <= Parameter::Effect::Recolour &&
           first.solution.processor == second.solution.processor;
}

QString jobNameOf(const Rendering& shown) {
    const Workload& workload = shown.job->workload();
    const QString subject =
        shown.state.path.isEmpty() ? Lab::tr("the picture") : QFileInfo(shown.state.path).fileName();
    return QString("%1, %2 %3")
        .arg(subject, countText(std::llround(workload.items)), workload.itemName.c_str());
}

} // namespace

Lab::Lab(Session& session)
    : m_session(session), m_tabs(new QTabBar), m_pages(new QStackedWidget), m_jobs(new QComboBox),
      m_recordings(new RecordingBox), m_ladder(new LadderPage),
      m_roofline(new DiagramPage(
          [](const Findings& findings) { return rooflineOf(findings.ceilings, *findings.result); },
          [](const BenchmarkResult&) { return rooflineCaption(); })),
      m_breakEven(new DiagramPage([](const Findings& findings) { return breakEvenOf(*findings.result); },
                                  breakEvenText)),
      m_worker(session) {
    m_race = new RacePage(m_worker);
    const std::pair<QString, QWidget*> tabs[] = {{tr("Ladder"), m_ladder},
                                                 {tr("Race"), m_race},
                                                 {tr("Difference"), new DifferencePage(m_worker)},
                                                 {tr("Roofline"), m_roofline},
                                                 {tr("Break-even"), m_breakEven}};
    for (const auto& [title, page] : tabs) {
        m_tabs->addTab(title);
        m_pages->addWidget(page);
        if (const auto* drawing = qobject_cast<CanvasPage*>(page))
            connect(drawing, &CanvasPage::frameChanged, this, &Lab::frameChanged);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 0, 5, 0);
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        // The three tabs of figures share one measurement.
        const bool sharesWork = !canvasPage() && !qobject_cast<CanvasPage*>(m_pages->widget(index));
        if (!sharesWork)
            stop();
        m_pages->setCurrentIndex(index);
        m_jobs->setEnabled(!canvasPage());
        follow();
    });
    connect(m_ladder, &LadderPage::rungPicked, &session, &Session::change);
    connect(&session, &Session::stateChanged, this, &Lab::follow);
    connect(&session, &Session::cancelled, this, [this] {
        if (CanvasPage* page = canvasPage()) {
            m_worker.cancel();
            page->halt();
            Q_EMIT frameChanged(nullptr);
            return;
        }
        stop();
        m_studied = m_session.shown();
        m_progress = tr("Stopped. Choose a job to measure it.");
        showFindings();
    });
    connect(&m_worker, &BenchWorker::failed, this, [this](const QString& message) {
        m_progress = tr("This could not be measured.");
        showFindings();
        Q_EMIT failed(message);
    });
}

QLayout* Lab::makeHeader() {
    m_tabs->setDrawBase(false);
    m_jobs->setObjectName("labJob");
    m_jobs->setAccessibleName(tr("The job to measure"));
    for (QComboBox* box : std::initializer_list<QComboBox*>{m_jobs, m_recordings}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        box->setToolTip(box->accessibleName());
    }
    connect(m_jobs, &QComboBox::activated, this, [this] {
        m_measured.reset();
        restart();
    });
    connect(m_recordings, &QComboBox::currentIndexChanged, this, &Lab::showFindings);
    connect(m_recordings, &RecordingBox::failed, this, &Lab::failed);
    auto* save = new QPushButton(tr("Save Report…"));
    save->setObjectName("saveReport");
    connect(save, &QPushButton::clicked, this, &Lab::askToSave);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 0, 9, 0);
    header->setSpacing(8);
    header->addWidget(m_tabs);
    header->addStretch(1);
    header->addWidget(m_jobs, 4);
    header->addWidget(m_recordings, 3);
    header->addWidget(save);
    return header;
}

CanvasPage* Lab::canvasPage() const {
    return qobject_cast<CanvasPage*>(m_pages->currentWidget());
}

void Lab::showTab(const QString& name) {
    m_tabs->setCurrentIndex(static_cast<int>(tabNames().indexOf(name)));
}

bool Lab::isBusy() const {
    return isVisible() && (!m_studied || m_worker.isBusy() || m_race->isRunning());
}

// Minimising the window is spontaneous, and changes nothing.
void Lab::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        restart();
}

void Lab::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    // It holds a whole input and its results.
    m_measured.reset();
    restart();
}

void Lab::stop() {
    m_worker.cancel();
    if (CanvasPage* page = canvasPage())
        page->leave();
    m_studied.reset();
    Q_EMIT frameChanged(nullptr);
}

void Lab::restart() {
    stop();
    follow();
}

void Lab::follow() {
    if (!isVisible())
        return;
    const SceneState& state = m_session.state();
    const std::shared_ptr<const Rendering>& shown = m_session.shown();
    m_ladder->showState(state);
    if (m_studied && state.effectOfChangeFrom(m_studied->state) > Parameter::Effect::Recolour)
        stop();
    if (m_listedScene != state.scene) {
        m_measured.reset();
        m_live.reset();
        showFindings();
    }
    if (m_studied || !m_session.isSettled() || !shown->presentation.next.isEmpty())
        return;
    m_studied = shown;
    if (m_listedScene != state.scene)
        listJobs();
    if (CanvasPage* page = canvasPage())
        page->study(shown);
    else if (!m_measured || (m_jobs->currentIndex() == 0 && !isSameJob(*m_measured, *shown)))
        measure(shown);
}

void Lab::listJobs() {
    // The shipped report is read when it is first needed. Without a GPU, it is shown from the start.
    if (!std::exchange(m_listedScene, m_session.state().scene)) {
        const int chosen = m_recordings->currentIndex();
        openReport(":/reports/h200.json");
        if (chosen > 0 || m_studied->solution.processor == Processor::Gpu)
            m_recordings->setCurrentIndex(chosen);
    }
    m_jobs->clear();
    m_jobs->addItem(tr("The job on screen"));
    for (const Benchmark& benchmark : m_listedScene->benchmarks(false))
        m_jobs->addItem(benchmark.name);
    showFindings();
}

void Lab::measure(const std::shared_ptr<const Rendering>& shown) {
    m_live.reset();
    m_measured.reset();
    m_progress = tr("Measuring…");
    showFindings();
    m_worker.run(
        [=, this, job = m_jobs->currentIndex()](const std::stop_token& stop, const BenchWorker::Tell& tell) {
            const bool withGpu = shown->solution.processor == Processor::Gpu;
            if (!m_runner || m_runner->emptyReport().ceilings.gpu.has_value() != withGpu)
                m_runner.emplace(withGpu, BenchmarkRunner::Pace::Live);
            const Scene& scene = *shown->state.scene;
            const Benchmark onScreen{jobNameOf(*shown), [&] { return shown->job->workload(); }};
            Report report = m_runner->emptyReport();
            report.cases = {
                m_runner->run(scene, job == 0 ? onScreen : scene.benchmarks(false).at(job - 1), stop)};
            tell([=, this] {
                m_live = report;
                m_measured = shown;
                showFindings();
            });
        });
}

void Lab::showFindings() {
    Findings live{m_live ? tr("Here: %1").arg(m_live->cases.front().name) : m_progress};
    if (m_live)
        live = {live.caption, m_live->ceilings, m_live->cases.front()};

    Findings recorded;
    // No report has the job on screen, so the first benchmark stands for it.
    if (m_listedScene == m_session.state().scene)
        recorded = m_recordings->findingsFor(m_listedScene->info().command,
                                             m_jobs->itemText(std::max(1, m_jobs->currentIndex())));
    m_ladder->showFindings(live, recorded);
    m_roofline->showFindings(live, recorded);
    m_breakEven->showFindings(live, recorded);
    findChild<QPushButton*>("saveReport")->setEnabled(m_live.has_value());
}

void Lab::openReport(const QString& path) {
    m_recordings->open(path);
}

void Lab::askToSave() {
    const Report report = *m_live;
    try {
        if (const QString path = askWhereToSave(this, "report", reportExtensions); !path.isEmpty())
            writeReport(report, path);
    } catch (...) {
        Q_EMIT failed(Failure::current().message);
    }
}

} // namespace warpscope
