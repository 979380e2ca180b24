#pragma once

#include "app/model/chart.h"

class QPainter;

namespace warpscope {

/// What stands under the picture in a talk or a film.
struct Caption {
    QString text;
    /// The two times that are compared; none for no readout.
    std::vector<Bar> bars;
    QString headline;
    QColor headlineColour;
    /// Small print under the headline.
    QString detail;
    /// Such as "3 / 16".
    QString position;

    bool operator==(const Caption&) const = default;
};

/// For a screen or a frame of that size.
int captionHeight(QSize whole);

/// How much larger than in the window the panes' titles are.
inline double showTextScale(QSize whole) {
    return captionHeight(whole) / 115.0;
}

/// Everything scales with the area, and a long text shrinks until it fits.
void drawCaption(QPainter& painter, const QRectF& area, const Caption& caption);

} // namespace warpscope
