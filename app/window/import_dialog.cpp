#include "app/window/import_dialog.h"

#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"
#include "widgets/forms/parameter_form.h"
#include "widgets/painting/frame_painter.h"
#include "widgets/plots/plot.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace warpscope {

ImportDialog::ImportDialog(const Loaded& suggested, QWidget* parent)
    : QDialog(parent), m_state(suggested.state), m_changes(suggested.changes), m_picture(new QLabel),
      m_plot(new Plot), m_verdict(theme::makeLabel("muted")) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(m_state.path).fileName().replace("[*]", "[*][*]")));
    std::vector<Parameter> parameters;
    for (Parameter parameter : m_state.scene->info().parameters) {
        parameter.group.clear();
        if (m_state.scene->part<Importer>()->importKeys().contains(parameter.key))
            parameters.push_back(parameter);
    }
    m_form = new ParameterForm(parameters);
    m_form->setFixedWidth(230);
    m_form->showSettings(m_state.settings, {});
    connect(m_form, &ParameterForm::rejected, m_verdict, &QLabel::setText);
    connect(m_form, &ParameterForm::edited, this, [this](const Changes& changes) {
        m_changes.insert(changes);
        m_state.settings.apply(changes);
        requestPreview();
    });
    m_picture->setScaledContents(true);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setMinimumSize(520, 240);
    m_picture->setAccessibleName(tr("The file's first lines"));
    m_plot->setFixedHeight(140);
    m_verdict->setObjectName("importVerdict");
    m_verdict->setMinimumHeight(3 * fontMetrics().height());

    auto* buttons = new QDialogButtonBox;
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* help = theme::makeLabel("small", tr("This file does not say how its spectra are laid out. These "
                                                "values are guessed from its content."));
    auto* side = layOut<QVBoxLayout>(nullptr, {help, m_form});
    side->setSpacing(10);
    side->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setHorizontalSpacing(18);
    layout->addLayout(side, 0, 0, 2, 1);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(m_plot, 1, 1);
    layout->addWidget(m_verdict, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    requestPreview();
}

// Open is disabled until the preview is ready, so that Return in a field previews and does not accept.
void ImportDialog::requestPreview() {
    m_open->setEnabled(false);
    m_worker.replace([this, state = m_state](const std::stop_token& stop) {
        Importer::Preview preview;
        QImage image;
        try {
            preview = state.scene->part<Importer>()->preview(state.readInput(), state.settings, {stop});
            if (!preview.picture.values.isNull())
                image = imageOf(colourPicture(preview.picture.reducedTo(2048)));
        } catch (...) {
            preview.text = Failure::current().message;
        }
        post(this, stop, [=, this] { showPreview(preview, image); });
    });
}

void ImportDialog::showPreview(const Importer::Preview& preview, const QImage& image) {
    m_picture->setPixmap(QPixmap::fromImage(image));
    m_plot->setChart(preview.chart);
    m_verdict->setText(preview.text);
    theme::setRole(m_verdict, preview.fits ? "muted" : "banner");
    m_open->setEnabled(preview.fits);
}

} // namespace warpscope
