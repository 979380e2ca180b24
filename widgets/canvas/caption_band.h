#pragma once

#include "widgets/painting/caption_painter.h"

#include <QPainter>
#include <QWidget>

namespace warpscope {

class CaptionBand : public QWidget {
    Q_OBJECT

public:
    void setCaption(const Caption& caption) {
        if (std::exchange(m_caption, caption) == caption)
            return;
        setAccessibleName(caption.text);
        setAccessibleDescription(caption.headline + u' ' + caption.detail);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawCaption(painter, rect(), m_caption);
    }

private:
    Caption m_caption;
};

} // namespace warpscope
