#include "app/lab/race_page.h"

#include "app/lab/variant_comparison.h"
#include "app/model/format.h"
#include "app/model/timing_text.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"
#include "widgets/timing/timing_progress.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace warpscope {
namespace {

constexpr Milliseconds tooQuickToSee{400};
constexpr Milliseconds tooLongToWatch{10'000};
constexpr Milliseconds replayTime{3000};

} // namespace

RacePage::RacePage(BenchWorker& worker)
    : m_worker(worker), m_mode(theme::makeLabel("note")), m_verdict(theme::makeLabel("value")),
      m_progress(new TimingProgress), m_endToEnd(new QCheckBox(tr("Include transfers and serial work"))) {
    m_verdict->setObjectName("raceVerdict");
    m_mode->setObjectName("raceMode");
    auto* cards = new QHBoxLayout;
    for (int side = 0; side < 2; ++side) {
        auto* card = new QFrame;
        card->setObjectName("card");
        m_clocks[side] = theme::makeLabel("undecided");
        m_names[side] = theme::makeLabel("muted");
        layOut<QVBoxLayout>(card, {m_clocks[side], m_names[side]});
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
    addButton(tr("Replay at True Speed"), [this] { play(Pace::True); });
    addButton(tr("Replay in Slow Motion"), [this] { play(Pace::Slow); });
    controls->addWidget(m_endToEnd, 1);
    connect(m_endToEnd, &QCheckBox::clicked, this, [this] { play(Pace::Fitting); });
    QLabel* help = theme::makeLabel(
        "small", tr("The times are medians of runs after a warm-up, and ≈ marks an estimate. Each half fills "
                    "at a constant rate, not in the order in which its pixels were computed."));
    layOut<QVBoxLayout>(this, {cards, m_verdict, m_mode, m_progress, controls, help})->addStretch();
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &RacePage::showProgress);
    connect(&worker, &BenchWorker::failed, this, &RacePage::halt);
}

void RacePage::start(std::shared_ptr<const Rendering> shown) {
    m_shown = std::move(shown);
    race();
}

void RacePage::leave() {
    m_progress->setUnderway({});
    m_timer.stop();
    m_track = {};
    m_shown.reset();
}

void RacePage::halt() {
    m_progress->setUnderway({});
    m_timer.stop();
    m_track = {};
    m_mode->setText(tr("Stopped"));
}

void RacePage::race() {
    if (!m_shown)
        return;
    m_timer.stop();
    m_track = {};
    m_mode->setText(tr("Timing the whole job…"));
    for (QLabel* label : {m_verdict, m_names[0], m_names[1], m_clocks[0], m_clocks[1]})
        label->clear();
    m_worker.run([this, shown = m_shown](const std::stop_token& stop, const BenchWorker::Tell& tell) {
        JobTimer timer = timerFor(*shown, [&](const JobTiming& timing) {
            tell([this, underway = timing.underway] { m_progress->setUnderway(underway); });
        });
        tell([this, timing = timer.finish(stop), track = raceFrameOf(*shown)] {
            m_timing = timing;
            m_track = track;
            m_endToEnd->setEnabled(timing.gpu() ? !timing.gpu()->kernelIncludesTransfers()
                                                : !timing.serialName.empty());
            play(Pace::Fitting);
        });
    });
}

const VariantTiming& RacePage::side(int index) const {
    return index == 0 ? *m_timing.opponent() : *m_timing.challenger();
}

Milliseconds RacePage::timeOf(int index) const {
    return m_endToEnd->isChecked() ? m_timing.total(side(index)) : side(index).kernel.median;
}

SpeedUp RacePage::speedUp() const {
    return m_endToEnd->isChecked() ? m_timing.totalSpeedUp() : m_timing.kernelSpeedUp();
}

void RacePage::play(Pace pace) {
    if (m_track.panes.empty())
        return;
    const auto rounded = [](double factor) {
        return std::max(2LL, std::llround(QString::number(factor, 'g', 1).toDouble()));
    };
    const Milliseconds longer = std::max(timeOf(0), timeOf(1));
    if (pace == Pace::Slow || (pace == Pace::Fitting && longer < tooQuickToSee)) {
        m_slowness = static_cast<double>(rounded(replayTime / longer));
        m_mode->setText(tr("Slow-motion replay, %1 times slower than true speed")
                            .arg(countText(rounded(replayTime / longer))));
    } else if (pace == Pace::Fitting && longer > tooLongToWatch) {
        m_slowness = 1 / static_cast<double>(rounded(longer / replayTime));
        m_mode->setText(
            tr("Fast replay, %1 times faster than true speed").arg(countText(rounded(longer / replayTime))));
    } else {
        m_slowness = 1;
        m_mode->setText(tr("Replay at true speed"));
    }
    m_verdict->setText(
        tr("Speed-up on the whole job, %1: %2; %3")
            .arg(sizeText(m_timing.job), speedUpText(speedUp()), resultsVerdict(m_timing).text));
    m_sinceStart = {};
    m_timer.start();
    showProgress();
}

void RacePage::showProgress() {
    m_worker.noteAnimation();
    const Milliseconds now = m_sinceStart.elapsed() / m_slowness;
    const auto frame = std::make_shared<Frame>(m_track);
    const SpeedUp::Outcome outcome = speedUp().outcome;
    int finished = 0;
    for (int index = 0; index < 2; ++index) {
        const Milliseconds time = timeOf(index);
        const bool isDone = now >= time;
        const bool hasWon =
            isDone && outcome == (index == 0 ? SpeedUp::Outcome::Slower : SpeedUp::Outcome::Faster);
        finished += isDone;
        const QString name = translated(side(index).name);
        m_names[index]->setText(hasWon ? tr("%1 wins").arg(name) : name);
        m_clocks[index]->setText(timeText(std::min(time, now), side(index)));
        theme::setRole(m_clocks[index], hasWon                            ? "won"
                                        : isDone && speedUp().hasWinner() ? "lost"
                                                                          : "undecided");
        Pane& pane = frame->panes[index];
        pane.title =
            name + " · " + m_clocks[index]->text() + (m_slowness > 1 ? tr(" · slow motion") : QString());
        const double filled = std::min(now / time, 0.98) * pane.size().height();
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
