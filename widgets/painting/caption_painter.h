#pragma once

#include "app/model/chart.h"

#include <QPainter>

namespace warpscope {

/// The text and timings shown under the picture in a presentation or a film.
struct Caption {
    QString text;
    /// The two times that are compared. If empty, no timings are drawn.
    std::vector<Bar> bars;
    QString headline;
    QColor headlineColour;
    /// Small print under the headline.
    QString detail;
    /// Such as "3 / 16".
    QString position;

    bool operator==(const Caption&) const = default;
};

/// The caption's height on a screen or film frame of size `whole`.
int captionHeight(QSize whole);

/// The size of pane titles in a presentation or a film, relative to their size in the window.
inline double showTextScale(QSize whole) {
    return captionHeight(whole) / 115.0;
}

/// Everything scales with the area, and a long text shrinks until it fits.
void drawCaption(QPainter& painter, const QRectF& area, const Caption& caption);

} // namespace warpscope
