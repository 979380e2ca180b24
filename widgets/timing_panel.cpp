#include "widgets/timing_panel.h"

#include "compute/core/cpu.h"
#include "compute/core/gpu.h"
#include "compute/core/parallel.h"
#include "widgets/bar_list.h"
#include "widgets/format.h"
#include "widgets/plot.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace warpscope {
namespace {

using Outcome = TimingReport::SpeedUp::Outcome;

constexpr double plottedSeconds = 15;

QColor variantColour(int index) {
    return index == 0 ? theme::violet : index == 1 ? theme::accent : theme::good;
}

void showSpeedUp(QLabel* figure, const TimingReport::SpeedUp& speedUp) {
    figure->setText(speedUp.text());
    theme::setRole(figure, speedUp.outcome == Outcome::Faster   ? "won"
                           : speedUp.outcome == Outcome::Slower ? "lost"
                                                                : "undecided");
}

QString resourcesOf(const VariantTiming& variant, int index) {
    if (variant.processor == Processor::Gpu)
        return TimingPanel::tr("kernel only");
    if (index == 0)
        return TimingPanel::tr("1 thread");
    return TimingPanel::tr("up to %1 threads, %2").arg(workerThreadCount()).arg(cpuVectorSet().c_str());
}

} // namespace

TimingPanel::TimingPanel(QWidget* parent)
    : QWidget(parent), m_contest(theme::makeLabel("heading")), m_gpuProblem(theme::makeLabel("note")),
      m_variants(new BarList), m_stagesHeading(theme::makeLabel("heading")), m_stages(new BarList),
      m_firstCall(theme::makeLabel("small")), m_verdict(theme::makeLabel("muted")),
      m_agreement(theme::makeLabel("small")), m_plot(new Plot(Plot::Scale::LogMilliseconds)),
      m_method(theme::makeLabel("small")) {
    m_variants->setObjectName("variants");
    m_stages->setObjectName("stages");
    m_verdict->setObjectName("verdict");
    m_gpuProblem->setObjectName("gpuProblem");
    m_gpuProblem->hide();
    m_plot->setMaximumHeight(260);
    auto* live = new QCheckBox(tr("Keep measuring"));
    live->setChecked(true);
    connect(live, &QCheckBox::toggled, this, &TimingPanel::liveToggled);

    auto* headlines = new QHBoxLayout;
    headlines->addWidget(makeHeadline(m_kernelFigure, m_kernelCaption), 1);
    headlines->addWidget(makeHeadline(m_endToEndFigure, m_endToEndCaption), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 0, 14, 10);
    layout->setSpacing(4);
    layout->addWidget(m_contest);
    layout->addLayout(headlines);
    layout->addWidget(m_gpuProblem);
    layout->addSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_variants, m_verdict, m_agreement,
                                                           m_stagesHeading, m_stages, m_firstCall})
        layout->addWidget(widget);
    layout->addSpacing(8);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_method);
    auto* lab = new QPushButton(tr("Timing Lab"));
    connect(lab, &QPushButton::clicked, this, &TimingPanel::labRequested);
    auto* controls = new QHBoxLayout;
    controls->addWidget(live, 1);
    controls->addWidget(lab);
    layout->addLayout(controls);
    layout->addStretch();
    setReport({}, {});
    clearPlot();
}

QWidget* TimingPanel::makeHeadline(QLabel*& figure, QLabel*& caption) {
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(10, 6, 6, 8);
    layout->setSpacing(0);
    layout->addWidget(figure = theme::makeLabel("undecided"));
    layout->addWidget(caption = theme::makeLabel("small"));
    return card;
}

void TimingPanel::setGpuProblem(const QString& problem) {
    m_gpuProblem->setText(tr("No GPU: %1.").arg(problem));
    m_gpuProblem->setVisible(!problem.isEmpty());
}

void TimingPanel::setReport(const TimingReport& report, std::optional<Milliseconds> displayTime) {
    showSpeedUps(report);
    showVariants(report);
    showStages(report, displayTime);
    showAgreement(report);
    const QString method = tr("Medians of warm runs; bars on a log scale.");
    const QString sampled = tr("A variant is too slow or the job too large to compare whole, so all are "
                               "timed and checked on the same %1% of it. The lab times more. ");
    m_method->setText(report.share < 1 ? sampled.arg(roundedText(100 * report.share)) + method : method);
}

void TimingPanel::markStale() {
    m_verdict->setText(tr("Measuring the new job…"));
    theme::setRole(m_verdict, "muted");
    theme::setRole(m_kernelFigure, "undecided");
    theme::setRole(m_endToEndFigure, "undecided");
}

void TimingPanel::showSpeedUps(const TimingReport& report) {
    const QString contest = report.gpu() ? tr("GPU against tuned CPU") : tr("Tuned against plain CPU");
    m_contest->setText(report.share < 1 ? tr("%1, on a sample").arg(contest) : contest);
    showSpeedUp(m_kernelFigure, report.kernelSpeedUp());
    showSpeedUp(m_endToEndFigure, report.endToEndSpeedUp());
    const bool kernelLost = report.kernelSpeedUp().outcome == Outcome::Slower;
    m_kernelCaption->setText(!report.gpu() ? tr("speed-up")
                             : kernelLost  ? tr("kernel:\nCPU wins")
                                           : tr("kernel"));
    const bool lost = report.endToEndSpeedUp().outcome == Outcome::Slower;
    m_endToEndCaption->setText(lost ? tr("end to end:\nCPU wins") : tr("end to end"));
    m_endToEndFigure->parentWidget()->setToolTip(tr("Upload, kernel and download together"));
    m_endToEndFigure->parentWidget()->setVisible(report.gpu() != nullptr);
}

void TimingPanel::showVariants(const TimingReport& report) {
    double fastest = std::numeric_limits<double>::infinity();
    double slowest = 0;
    for (const VariantTiming& variant : report.variants) {
        if (variant.kernel.count > 0) {
            fastest = std::min(fastest, variant.kernel.median.count());
            slowest = std::max(slowest, variant.kernel.median.count());
        }
    }
    std::vector<Bar> bars;
    for (const VariantTiming& variant : report.variants) {
        const int index = static_cast<int>(bars.size());
        const Statistics& time = variant.kernel;
        Bar bar{variant.name.c_str(), "…", resourcesOf(variant, index), 0, variantColour(index)};
        if (time.count > 0) {
            bar.value = timeText(time.median);
            bar.detail += tr(" · ± %1 · n = %2").arg(timeText(time.spread)).arg(time.count);
            bar.length = std::log(2 * time.median.count() / fastest) / std::log(2 * slowest / fastest);
        }
        bars.push_back(bar);
    }
    m_variants->setBars(std::move(bars));
}

void TimingPanel::showStages(const TimingReport& report, std::optional<Milliseconds> displayTime) {
    const VariantTiming* gpu = report.gpu();
    m_stagesHeading->setText(gpu ? tr("Where the GPU's time goes") : tr("Where the time goes"));
    std::vector<std::pair<QString, Milliseconds>> stages;
    if (gpu)
        stages = {{tr("Upload"), gpu->upload.median},
                  {tr("Kernel"), gpu->kernel.median},
                  {tr("Download"), gpu->download.median}};
    else if (!report.variants.empty())
        stages = {{tr("Compute"), report.variants.back().kernel.median}};
    stages.emplace_back(tr("Display"), displayTime.value_or(Milliseconds{}));

    Milliseconds total{};
    for (const auto& [name, time] : stages)
        total += time;
    std::vector<Bar> bars;
    for (const auto& [name, time] : stages) {
        const bool known = time.count() > 0;
        bars.push_back(
            {name, known ? timeText(time) : "…", {}, known ? time / total : 0, variantColour(gpu ? 2 : 1)});
    }
    m_stages->setBars(std::move(bars));

    const auto firstCall = report.variants.empty() ? std::nullopt : report.variants.back().firstCall;
    if (!firstCall)
        m_firstCall->clear();
    else if (gpu)
        m_firstCall->setText(tr("First call %1, after %2 to start CUDA")
                                 .arg(timeText(*firstCall), timeText(gpuInfo().contextCreation)));
    else
        m_firstCall->setText(tr("First call %1").arg(timeText(*firstCall)));
}

void TimingPanel::showAgreement(const TimingReport& report) {
    const std::optional<Agreement> agreement = report.agreement();
    if (!agreement) {
        m_verdict->setText(tr("Checking the results…"));
        theme::setRole(m_verdict, "muted");
        return;
    }
    m_verdict->setText(agreement->holds() ? tr("✓ Results agree") : tr("✗ Results differ"));
    theme::setRole(m_verdict, agreement->holds() ? "agrees" : "differs");
    m_agreement->setText(agreementText(*agreement));
}

void TimingPanel::plotRun(int variant, Milliseconds time) {
    const double now = m_clock.elapsed().count() / 1000;
    m_history[variant].append({now, time.count()});
    const double seconds = std::clamp(std::ceil(now), 2.0, plottedSeconds);
    Chart chart{tr("Each run, over the last %1 s").arg(seconds), {}, -seconds, 0};
    for (auto& [index, points] : m_history) {
        points.removeIf([&](QPointF point) { return point.x() < now - plottedSeconds; });
        Trace& trace = chart.traces.emplace_back(Trace{variantColour(index), points});
        for (QPointF& point : trace.points)
            point.rx() -= now;
    }
    m_plot->setChart(std::move(chart));
}

void TimingPanel::clearPlot() {
    m_history.clear();
    m_clock = {};
    m_plot->setChart({{}, {}, -plottedSeconds, 0});
}

} // namespace warpscope
