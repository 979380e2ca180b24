#pragma once

#include "widgets/painting/caption_painter.h"

#include <QWidget>

namespace warpscope {

class CaptionBand : public QWidget {
    Q_OBJECT

public:
    void setCaption(const Caption& caption);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Caption m_caption;
};

} // namespace warpscope
