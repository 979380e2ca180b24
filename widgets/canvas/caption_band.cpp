#include "widgets/canvas/caption_band.h"

#include <QPainter>

namespace warpscope {

void CaptionBand::setCaption(const Caption& caption) {
    if (std::exchange(m_caption, caption) == caption)
        return;
    setAccessibleName(caption.text);
    setAccessibleDescription(caption.headline + u' ' + caption.detail);
    update();
}

void CaptionBand::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawCaption(painter, rect(), m_caption);
}

} // namespace warpscope
