#include "app/view/inspector.h"

#include "app/scenes/common/display.h"
#include "widgets/common/box_layout.h"
#include "widgets/forms/parameter_form.h"
#include "widgets/plots/histogram_view.h"

#include <QPushButton>

namespace warpscope {

Inspector::Inspector(Session& session, FrameAnalyser& analyser)
    : m_session(session), m_analyser(analyser), m_histogram(new HistogramView),
      m_form(new ParameterForm(displayParameters())) {
    auto* stretch = new QPushButton(tr("Stretch"));
    stretch->setToolTip(tr("Sets the levels to exclude the lowest and highest 0.1% of the values"));
    auto* reset = new QPushButton(tr("Reset"));
    reset->setToolTip(tr("Restores the scene's default colours"));
    auto* buttons = layOut<QHBoxLayout>(nullptr, {stretch, reset});
    auto* controls = new QVBoxLayout;
    controls->addWidget(m_form);
    controls->addStretch();
    controls->addLayout(buttons);
    m_form->setFixedWidth(220);
    auto* layout = layOut<QHBoxLayout>(this, {m_histogram, controls}, m_histogram);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(12);

    connect(stretch, &QPushButton::clicked, this, &Inspector::stretchLevels);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_session.change({{levelsKey, "auto"}, colourMapKey.to({}), channelKey.to(Channel::All)});
    });
    connect(m_form, &ParameterForm::edited, &session, &Session::change);
    connect(m_form, &ParameterForm::rejected, this, &Inspector::rejected);
    connect(m_histogram, &HistogramView::levelsDragged, this, &Inspector::setLevels);
    connect(&analyser, &FrameAnalyser::valuesCounted, m_histogram, &HistogramView::showHistogram);
    connect(&session, &Session::stateChanged, this, &Inspector::showState);
    connect(&session, &Session::pictureChanged, this, &Inspector::countValues);
}

void Inspector::showEvent(QShowEvent*) {
    showState();
    countValues();
}

void Inspector::showState() {
    if (isVisible() && m_session.shown())
        m_form->showSettings(m_session.state().settings, m_session.shown()->presentation.hints);
}

void Inspector::countValues() {
    if (const auto& shown = m_session.shown(); shown && isVisible())
        m_analyser.countValues(
            shown->frame.panes[adjustedPane(shown->presentation, shown->state.settings)].picture);
}

void Inspector::stretchLevels() {
    if (const Histogram& histogram = m_histogram->histogram(); !histogram.bins.empty())
        setLevels({histogram.quantile(0.001), histogram.quantile(0.999)});
}

void Inspector::setLevels(ValueRange levels) {
    if (!(levels.low < levels.high))
        return;
    // Enough digits to tell the two apart, and three more.
    const int digits = std::clamp(4 + static_cast<int>(std::log10(std::max(-levels.low, levels.high) /
                                                                  (levels.high / 2 - levels.low / 2))),
                                  4, 17);
    m_session.change(
        {{levelsKey, QString("%1:%2").arg(levels.low, 0, 'g', digits).arg(levels.high, 0, 'g', digits)}});
}

} // namespace warpscope
