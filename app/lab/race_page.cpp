#include "app/lab/race_page.h"

#include "app/lab/contest.h"
#include "widgets/format.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <future>

namespace warpscope {
namespace {

constexpr Milliseconds tooQuickToSee{400};
constexpr Milliseconds replayTime{3000};

} // namespace

RacePage::RacePage(BenchWorker& worker)
    : m_worker(worker), m_mode(theme::makeLabel("note")),
      m_withTransfers(new QCheckBox(tr("Count the GPU's transfers"))) {
    m_mode->setObjectName("raceMode");
    auto* cards = new QHBoxLayout;
    for (int side = 0; side < 2; ++side) {
        auto* card = new QFrame;
        card->setObjectName("card");
        auto* inside = new QVBoxLayout(card);
        inside->addWidget(m_clocks[side] = theme::makeLabel("undecided"));
        inside->addWidget(m_names[side] = theme::makeLabel("muted"));
        m_clocks[side]->setObjectName(QString("clock%1").arg(side));
        cards->addWidget(card, 1);
    }
    auto* controls = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const std::function<void()>& action) {
        auto* button = new QPushButton(name);
        connect(button, &QPushButton::clicked, this, action);
        controls->addWidget(button);
    };
    addButton(tr("Race Again"), [this] { race(); });
    addButton(tr("Replay at True Speed"), [this] { play(1); });
    addButton(tr("Replay in Slow Motion"), [this] { play(slowMotion()); });
    controls->addWidget(m_withTransfers, 1);
    connect(m_withTransfers, &QCheckBox::clicked, this, &RacePage::race);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(cards);
    layout->addWidget(m_mode);
    layout->addLayout(controls);
    layout->addWidget(
        theme::makeLabel("small", tr("The clocks are measured. Each half fills evenly over its time, which "
                                     "is not the order in which its pixels were computed.")));
    layout->addStretch();
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &RacePage::showProgress);
    connect(&worker, &BenchWorker::failed, this, &RacePage::halt);
}

void RacePage::study(std::shared_ptr<const Rendering> shown) {
    m_shown = std::move(shown);
    race();
}

void RacePage::leave() {
    m_timer.stop();
    m_track = {};
    m_shown.reset();
}

void RacePage::halt() {
    m_timer.stop();
    m_track = {};
    m_mode->setText(tr("Stopped"));
}

void RacePage::race() {
    if (!m_shown)
        return;
    m_timer.stop();
    m_track = {};
    m_mode->setText(tr("Warming up…"));
    const bool hasGpu = m_shown->solution.processor == Processor::Gpu;
    m_withTransfers->setEnabled(hasGpu);
    m_worker.run([=, this, shown = m_shown, withTransfers = m_withTransfers->isChecked()](
                     const std::stop_token& stop, const BenchWorker::Tell& tell) {
        const Workload workload = shown->state.workloadOf(*shown->job);
        const int first = hasGpu ? 1 : 0;
        const std::array runners{Runner(workload, first, withTransfers, stop),
                                 Runner(workload, first + 1, withTransfers, stop)};
        std::array<Side, 2> sides;
        for (int side = 0; side < 2; ++side)
            sides[side] = {QString::fromStdString(workload.variants[first + side].name), runners[side].time(),
                           runners[side].isEstimate()};
        const auto finish = [&](int side) {
            if (sides[side].isEstimate)
                tell([this, side, time = runners[side].finish(stop)] {
                    m_sides[side] = {m_sides[side].name, time};
                });
        };
        // Two CPU variants would slow each other, so the quicker one runs beforehand.
        if (!hasGpu && sides[1].isEstimate)
            sides[1] = {sides[1].name, runners[1].finish(stop)};
        tell([this, sides, track = raceTrackOf(*shown)] {
            m_sides = sides;
            m_track = track;
            play(std::max(sides[0].time, sides[1].time) < tooQuickToSee && !sides[0].isEstimate &&
                         !sides[1].isEstimate
                     ? slowMotion()
                     : 1);
        });
        std::future<void> other = std::async(std::launch::async, finish, 1);
        finish(0);
        other.get();
    });
}

double RacePage::slowMotion() const {
    return std::max(
        2.0, QString::number(replayTime / std::max(m_sides[0].time, m_sides[1].time), 'g', 1).toDouble());
}

void RacePage::play(double slowness) {
    const bool isLive = m_sides[0].isEstimate || m_sides[1].isEstimate;
    if (m_track.panes.empty() || (isLive && isRunning()))
        return;
    m_slowness = slowness;
    m_mode->setText(slowness > 1 ? tr("Slow-motion replay, %1 times slower than it happened")
                                       .arg(countText(std::llround(slowness)))
                                 : tr("True speed"));
    m_sinceStart = {};
    m_timer.start();
    showProgress();
}

void RacePage::showProgress() {
    const Milliseconds now = m_sinceStart.elapsed() / m_slowness;
    const auto frame = std::make_shared<Frame>(m_track);
    int finished = 0;
    for (int index = 0; index < 2; ++index) {
        const Side& side = m_sides[index];
        const bool isDone = !side.isEstimate && now >= side.time;
        const bool hasWon = isDone && (m_sides[1 - index].isEstimate || side.time < m_sides[1 - index].time);
        finished += isDone;
        m_names[index]->setText(hasWon ? tr("%1 wins").arg(side.name) : side.name);
        m_clocks[index]->setText(timeText(isDone ? side.time : now));
        theme::setRole(m_clocks[index], hasWon ? "won" : isDone ? "lost" : "undecided");
        Pane& pane = frame->panes[index];
        pane.title =
            side.name + " · " + m_clocks[index]->text() + (m_slowness > 1 ? tr(" · slow motion") : QString());
        const double filled = std::min(now / side.time, 0.98) * pane.size().height();
        if (!isDone)
            frame->marks.push_back({index,
                                    QRectF(0, filled, pane.size().width(), pane.size().height() - filled),
                                    Mark::Style::Blank});
    }
    if (finished == 2)
        m_timer.stop();
    Q_EMIT frameChanged(frame);
}

} // namespace warpscope
