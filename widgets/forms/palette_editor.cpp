#include "widgets/forms/palette_editor.h"

#include "widgets/common/box_layout.h"
#include "widgets/common/theme.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace warpscope {
namespace {

constexpr int mostEditedStops = 32;
constexpr int bandHeight = 44;
constexpr int markerHeight = 22;

QColor colourOf(Rgba colour) {
    return {colour.red, colour.green, colour.blue};
}

} // namespace

StopStrip::StopStrip(Stops stops) : m_stops(std::move(stops)) {
    setFixedHeight(bandHeight + markerHeight + 12);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The palette's colours"));
}

void StopStrip::setStops(Stops stops, int current) {
    m_stops = std::move(stops);
    m_current = current;
    update();
    Q_EMIT edited();
}

void StopStrip::pick(int stop) {
    m_current = stop;
    update();
    Q_EMIT picked();
}

int StopStrip::stopAt(double x) const {
    return std::clamp(static_cast<int>(x * count() / width()), 0, count() - 1);
}

void StopStrip::paintEvent(QPaintEvent*) {
    const double cell = 1.0 * width() / count();
    std::vector<Rgba> band = sampleGradient(m_stops, true, width());
    // Shift by half a cell, so that each stop lies above the middle of its marker.
    std::ranges::rotate(band, band.end() - static_cast<int>(cell / 2));
    QPainter painter(this);
    painter.drawImage(QRect(0, 0, width(), bandHeight), QImage(reinterpret_cast<const uchar*>(band.data()),
                                                               width(), 1, QImage::Format_RGBA8888));
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = std::min<double>(markerHeight, cell - 4);
    for (int stop = 0; stop < count(); ++stop) {
        painter.setPen(stop == m_current ? QPen(theme::accent, 3) : QPen(theme::muted, 1));
        painter.setBrush(colourOf(m_stops[stop]));
        painter.drawRoundedRect(QRectF((stop + 0.5) * cell - side / 2, bandHeight + 8, side, markerHeight), 4,
                                4);
    }
}

void StopStrip::mousePressEvent(QMouseEvent* event) {
    pick(stopAt(event->position().x()));
}

void StopStrip::mouseMoveEvent(QMouseEvent* event) {
    if (const int target = stopAt(event->position().x()); target != m_current) {
        Stops stops = m_stops;
        stops.erase(stops.begin() + m_current);
        stops.insert(stops.begin() + target, m_stops[m_current]);
        setStops(stops, target);
    }
}

void StopStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        pick((m_current + (event->key() == Qt::Key_Left ? count() - 1 : 1)) % count());
    else
        QWidget::keyPressEvent(event);
}

PaletteEditor::PaletteEditor(const Stops& stops, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Edit the Palette"));
    const bool isThinned = std::ssize(stops) > mostEditedStops;
    auto* strip = new StopStrip(isThinned ? sampleGradient(stops, true, mostEditedStops) : stops);
    auto* picker = new QColorDialog;
    picker->setOptions(QColorDialog::NoButtons | QColorDialog::DontUseNativeDialog);
    picker->setWindowFlags(Qt::Widget);
    connect(picker, &QDialog::rejected, this, &QDialog::reject);
    connect(picker, &QDialog::accepted, this, &QDialog::accept);
    const auto showCurrent = [=] {
        const QSignalBlocker blocker(picker);
        picker->setCurrentColor(colourOf(strip->stops()[strip->current()]));
    };
    showCurrent();
    connect(strip, &StopStrip::picked, picker, showCurrent);
    connect(strip, &StopStrip::edited, this, [=, this] { Q_EMIT edited(stopsText(strip->stops())); });
    connect(picker, &QColorDialog::currentColorChanged, strip, [=](const QColor& colour) {
        Stops changed = strip->stops();
        changed[strip->current()] = {static_cast<std::uint8_t>(colour.red()),
                                     static_cast<std::uint8_t>(colour.green()),
                                     static_cast<std::uint8_t>(colour.blue())};
        strip->setStops(changed, strip->current());
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Each edit returns the index of the stop to select next.
    const auto addEdit = [&](const QString& name, int (*edit)(Stops&, int)) {
        connect(buttons->addButton(name, QDialogButtonBox::ResetRole), &QPushButton::clicked, strip, [=] {
            Stops changed = strip->stops();
            const int next = edit(changed, strip->current());
            strip->setStops(changed, next);
            showCurrent();
        });
    };
    addEdit(tr("&Add"), [](Stops& all, int at) {
        const int count = static_cast<int>(all.size());
        if (count == mostEditedStops)
            return at;
        all.insert(all.begin() + at + 1, sampleGradient(all, true, 2 * count)[2 * at + 1]);
        return at + 1;
    });
    addEdit(tr("Re&move"), [](Stops& all, int at) {
        if (all.size() > 2)
            all.erase(all.begin() + at);
        return std::min(at, static_cast<int>(all.size()) - 1);
    });
    addEdit(tr("Re&verse"), [](Stops& all, int at) {
        std::ranges::reverse(all);
        return static_cast<int>(all.size()) - 1 - at;
    });

    QString help = tr("Click a marker to change its colour, or drag it to another place.");
    if (isThinned)
        help +=
            tr(" Editing reduces this palette from %1 colours to %2.").arg(stops.size()).arg(mostEditedStops);
    layOut<QVBoxLayout>(this, {strip, theme::makeLabel("small", help), picker, buttons});
}

} // namespace warpscope
