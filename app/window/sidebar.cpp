#include "app/window/sidebar.h"

#include "app/scenes/common/display.h"
#include "app/scenes/registry.h"
#include "widgets/common/box_layout.h"
#include "widgets/common/listing_dialog.h"
#include "widgets/common/theme.h"
#include "widgets/forms/parameter_form.h"
#include "widgets/plots/bar_list.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QTextDocument>

namespace warpscope {
namespace {

constexpr int sidebarWidth = 286;
constexpr int margin = 14;
constexpr int sceneRowHeight = 28;

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

Sidebar::Sidebar()
    : m_list(new QListWidget), m_summary(theme::makeLabel("small")), m_formPlace(new QVBoxLayout),
      m_findingsHeading(theme::makeLabel("heading")), m_figureNames(theme::makeLabel("muted")),
      m_figureValues(theme::makeLabel("value")), m_meter(new BarList), m_notes(theme::makeLabel("note")),
      m_showListings(new QPushButton(tr("Show What Was Read"))),
      m_listings(new ListingDialog(tr("What Was Read"), this)) {
    setObjectName("sidebar");
    m_list->setObjectName("sceneList");
    m_list->setAccessibleName(tr("Scenes"));
    for (const Scene* scene : allScenes())
        (new QListWidgetItem(scene->info().title, m_list))->setSizeHint({0, sceneRowHeight});
    m_list->setFixedHeight(m_list->count() * sceneRowHeight + 2);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { Q_EMIT sceneChosen(*allScenes().at(row)); });

    for (QLabel* label : {m_findingsHeading, m_figureNames, m_figureValues})
        label->setWordWrap(false);
    m_figureValues->setAlignment(Qt::AlignRight);
    m_figureValues->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* figures = layOut<QHBoxLayout>(nullptr, {m_figureNames, m_figureValues}, m_figureValues);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(margin, 10, margin, 10);
    layout->setSpacing(4);
    layout->addWidget(m_list);
    layout->addSpacing(2);
    layout->addWidget(m_summary);
    layout->addWidget(theme::makeLabel("heading", tr("Parameters")));
    layout->addLayout(m_formPlace);
    layout->addStretch();
    content->setMaximumWidth(sidebarWidth);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Scene and parameters"));
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // Outside the scroll area, so that warnings are always visible.
    auto* findings =
        layOut<QVBoxLayout>(nullptr, {m_findingsHeading, figures, m_meter, m_notes, m_showListings});
    m_showListings->setObjectName("showListings");
    connect(m_showListings, &QPushButton::clicked, m_listings, &QWidget::show);
    connect(m_showListings, &QPushButton::clicked, m_listings, &QWidget::raise);
    findings->setContentsMargins(margin, 0, margin, 10);
    findings->setSpacing(4);
    auto* whole = layOut<QVBoxLayout>(this, {scroller, findings}, scroller);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    setFixedWidth(sidebarWidth);
}

void Sidebar::showState(const SceneState& state, const Presentation* presentation) {
    if (state.scene != m_scene)
        showScene(*state.scene);
    const Presentation nothing;
    m_form->showSettings(state.settings, (presentation ? *presentation : nothing).hints);
    showFindings(presentation ? *presentation : nothing);
}

void Sidebar::showScene(const Scene& scene) {
    m_scene = &scene;
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(static_cast<int>(std::ranges::find(allScenes(), &scene) - allScenes().begin()));
    m_summary->setText(scene.info().summary);
    if (m_form) {
        // Losing the focus would submit a half-typed value to the next scene.
        m_form->disconnect(this);
        m_form->hide();
        m_form->deleteLater();
    }
    // The display parameters are shown in the Inspector instead.
    std::vector<Parameter> own = scene.info().parameters;
    std::erase_if(own, [](const Parameter& parameter) {
        return std::ranges::count(displayParameters(), parameter.key, &Parameter::key) > 0;
    });
    m_form = new ParameterForm(own);
    m_formPlace->addWidget(m_form);
    connect(m_form, &ParameterForm::edited, this, &Sidebar::edited);
    connect(m_form, &ParameterForm::rejected, this, &Sidebar::rejected);
    connect(m_form, &ParameterForm::saveRequested, this, &Sidebar::saveRequested);
}

void Sidebar::showFindings(const Presentation& presentation) {
    QStringList names;
    QStringList values;
    for (const Figure& figure : presentation.figures) {
        if (!figure.label.isEmpty()) {
            names << figure.label;
            values << figure.text;
        }
    }
    showText(m_findingsHeading, names.isEmpty() ? presentation.meter.title : tr("Results"));
    showText(m_figureNames, names.join(u'\n'));
    showText(m_figureValues, values.join(u'\n'));
    m_meter->setBars(presentation.meter.bars);
    m_showListings->setVisible(!presentation.listings.empty());
    m_listings->setListings(presentation.listings);
    if (presentation.listings.empty())
        m_listings->hide();
    constexpr int mostShown = 420;
    const QString notes = presentation.notes.join(u'\n');
    showText(m_notes, notes.size() > mostShown ? notes.left(mostShown) + u'…' : notes);
    // A word-wrapped label asks for more height than it needs, which would shrink the form.
    m_notes->setMaximumHeight(std::max(0, m_notes->heightForWidth(sidebarWidth - 2 * margin)));
    m_notes->setToolTip(notes.size() > mostShown ? Qt::convertFromPlainText(notes, Qt::WhiteSpaceNormal)
                                                 : QString());
}

} // namespace warpscope
