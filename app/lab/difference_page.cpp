#include "app/lab/difference_page.h"

#include "app/lab/contest.h"
#include "widgets/theme.h"
#include "widgets/timing_report.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace warpscope {

DifferencePage::DifferencePage(BenchWorker& worker)
    : m_worker(worker), m_first(new QComboBox), m_second(new QComboBox),
      m_verdict(theme::makeLabel("undecided")), m_details(theme::makeLabel("muted")) {
    m_first->setObjectName("firstVariant");
    m_second->setObjectName("secondVariant");
    m_verdict->setObjectName("differenceVerdict");
    auto* choices = new QHBoxLayout;
    for (const auto& [name, box] : {std::pair(tr("Compare"), m_first), {tr("with"), m_second}}) {
        box->setMinimumWidth(190);
        box->setAccessibleName(name);
        connect(box, &QComboBox::activated, this, &DifferencePage::compare);
        choices->addWidget(theme::makeLabel("muted", name));
        choices->addWidget(box);
    }
    choices->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(m_verdict);
    layout->addWidget(m_details);
    layout->addWidget(
        theme::makeLabel("small", tr("Both do the whole job. Every pixel whose value is not exactly the same "
                                     "lights up, also where rounding is allowed for.")));
    layout->addStretch();
    connect(&worker, &BenchWorker::failed, this, &DifferencePage::halt);
}

void DifferencePage::study(std::shared_ptr<const Rendering> shown) {
    m_shown = std::move(shown);
    QStringList names;
    for (const Variant& variant : variantsFor(*m_shown))
        names << QString::fromStdString(variant.name);
    for (QComboBox* box : {m_first, m_second}) {
        box->clear();
        box->addItems(names);
    }
    // The one that drew the picture, against the tuned CPU code if that is another.
    const qsizetype driver = names.indexOf(m_shown->state.settings.text("variant"));
    m_second->setCurrentIndex(static_cast<int>(driver < 0 ? names.size() - 1 : driver));
    m_first->setCurrentIndex(names.size() > 2 ? 1 : 0);
    compare();
}

void DifferencePage::halt() {
    m_verdict->setText(tr("Stopped. Choose a variant to compare again."));
    theme::setRole(m_verdict, "undecided");
    m_details->clear();
}

void DifferencePage::compare() {
    if (!m_shown)
        return;
    m_verdict->setText(tr("Computing…"));
    theme::setRole(m_verdict, "undecided");
    m_details->clear();
    const std::vector<Variant> variants = variantsFor(*m_shown);
    m_worker.run([this, shown = m_shown, first = variants.at(m_first->currentIndex()),
                  second = variants.at(m_second->currentIndex())](const std::stop_token& stop,
                                                                  const BenchWorker::Tell& tell) {
        tell([this, difference = differenceBetween(*shown, first, second, stop)] {
            m_verdict->setText(difference.agreement.holds() ? tr("They agree") : tr("They differ"));
            theme::setRole(m_verdict, difference.agreement.holds() ? "won" : "lost");
            m_details->setText(agreementText(difference.agreement));
            Q_EMIT frameChanged(difference.frame);
        });
    });
}

} // namespace warpscope
