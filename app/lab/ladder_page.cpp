#include "app/lab/ladder_page.h"

#include "app/report/report_text.h"
#include "widgets/format.h"
#include "widgets/source_view.h"
#include "widgets/theme.h"

#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace warpscope {
namespace {

std::optional<BenchmarkResult::Measured> measuredIn(const Findings& findings, const Rung& rung) {
    for (const BenchmarkResult::Measured& measured :
         findings.result ? findings.result->everyVariant() : std::vector<BenchmarkResult::Measured>()) {
        if (measured.timing->name == rung.variant.toStdString())
            return measured;
    }
    return std::nullopt;
}

QString timeIn(const Findings& findings, const Rung& rung) {
    const auto measured = measuredIn(findings, rung);
    if (!measured)
        return findings.result ? "–" : "…";
    const QString time = timeText(measured->timing->kernel.median);
    return measured->share < 1
               ? LadderPage::tr("%1 for %2%").arg(time, QString::number(100 * measured->share, 'g', 2))
               : time;
}

bool holds(const Settings& settings, const Changes& changes) {
    Settings changed = settings;
    changed.apply(changes);
    return changed == settings;
}

} // namespace

LadderPage::LadderPage()
    : m_rungs(new QTreeWidget), m_captions(theme::makeLabel("small")), m_lesson(theme::makeLabel("value")),
      m_facts(theme::makeLabel("small")), m_file(theme::makeLabel("small")), m_source(new SourceView) {
    m_rungs->setObjectName("rungs");
    m_facts->setObjectName("launchFacts");
    m_rungs->setHeaderLabels({tr("Pick one to draw the picture"), tr("Here"), tr("Recorded")});
    m_rungs->setRootIsDecorated(false);
    m_rungs->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_rungs, &QTreeWidget::currentItemChanged, this, [this] {
        showRung();
        if (const Rung* rung = currentRung())
            Q_EMIT rungPicked(rung->changes);
    });

    const auto column = [](std::initializer_list<QWidget*> widgets, int stretched) {
        auto* holder = new QWidget;
        auto* layout = new QVBoxLayout(holder);
        layout->setContentsMargins({});
        for (QWidget* widget : widgets)
            layout->addWidget(widget, layout->count() == stretched);
        return holder;
    };
    m_facts->setAlignment(Qt::AlignTop);
    m_rungs->setAccessibleName(tr("Rungs of the ladder"));
    auto* words = new QScrollArea;
    words->setAccessibleName(tr("What this rung changes"));
    words->setWidgetResizable(true);
    words->setWidget(column({m_lesson, m_facts}, 1));
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(column({m_rungs, m_captions}, 0), 9);
    layout->addWidget(words, 6);
    layout->addWidget(column({m_file, m_source}, 1), 8);
}

const Rung* LadderPage::currentRung() const {
    const int row = m_rungs->currentIndex().row();
    return row < 0 ? nullptr : &m_scene->info().ladder.at(row);
}

bool LadderPage::isOfThisJob(const Rung& rung) const {
    Changes others = rung.changes;
    others.remove("variant");
    return holds(m_settings, others) ||
           std::ranges::count(m_scene->info().ladder, rung.variant, &Rung::variant) == 1;
}

void LadderPage::showState(const SceneState& state) {
    const bool isNewScene = std::exchange(m_scene, state.scene) != state.scene;
    if (std::exchange(m_settings, state.settings) == state.settings && !isNewScene)
        return;
    const QSignalBlocker blocker(m_rungs);
    const std::vector<Rung>& ladder = m_scene->info().ladder;
    if (isNewScene) {
        m_rungs->clear();
        for (const Rung& rung : ladder)
            new QTreeWidgetItem(m_rungs, {rung.title});
    }
    const auto drives = [&](const Rung& rung) {
        return !rung.changes.isEmpty() && holds(m_settings, rung.changes);
    };
    const auto driver = std::ranges::find_if(ladder, drives);
    if (const Rung* current = currentRung(); !current || (!current->changes.isEmpty() && !drives(*current))) {
        m_rungs->setCurrentItem(
            m_rungs->topLevelItem(static_cast<int>(std::min(driver, ladder.end() - 1) - ladder.begin())));
        showRung();
    }
}

void LadderPage::showFindings(const Findings& live, const Findings& recorded) {
    m_live = live;
    m_recorded = recorded;
    showFigures();
}

void LadderPage::showRung() {
    if (const Rung* rung = currentRung()) {
        m_lesson->setText(rung->lesson);
        m_file->setText("compute/" + rung->file);
        QFile source(":/compute/" + rung->file);
        m_source->showSource(source.open(QIODevice::ReadOnly) ? source.readAll() : source.errorString(),
                             rung->start);
    }
    showFigures();
}

void LadderPage::showFigures() {
    if (!currentRung())
        return;
    m_rungs->setColumnHidden(2, !m_recorded.result);
    const bool isOneJob =
        m_live.result && m_recorded.result && m_live.result->name == m_recorded.result->name;
    m_rungs->headerItem()->setText(2, isOneJob ? tr("Recorded") : tr("Recorded, other job"));
    m_captions->setText(m_recorded.result ? m_live.caption + u'\n' + m_recorded.caption : m_live.caption);
    for (int row = 0; const Rung& rung : m_scene->info().ladder) {
        QTreeWidgetItem* item = m_rungs->topLevelItem(row++);
        item->setText(1, isOfThisJob(rung) ? timeIn(m_live, rung) : "–");
        item->setText(2, isOfThisJob(rung) ? timeIn(m_recorded, rung) : "–");
    }
    QStringList facts;
    const auto here = measuredIn(m_live, *currentRung());
    if (const auto measured = here ? here : measuredIn(m_recorded, *currentRung())) {
        if (!here)
            facts << tr("As recorded:");
        for (const Launch& launch : measured->timing->launches)
            facts << launchText(launch);
        facts << agreementOf(*measured->timing);
    }
    m_facts->setText(facts.join(u'\n'));
}

} // namespace warpscope
