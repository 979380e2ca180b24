#pragma once

#include "app/work/frame_analyser.h"
#include "app/work/session.h"

#include <QWidget>

namespace warpscope {

class HistogramView;
class ParameterForm;

/// The histogram of the picture on screen, and the display settings.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Session& session, FrameAnalyser& analyser);

    void stretchLevels();

Q_SIGNALS:
    void rejected(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showState();
    void countValues();
    void setLevels(ValueRange levels);

    Session& m_session;
    FrameAnalyser& m_analyser;
    HistogramView* m_histogram;
    ParameterForm* m_form;
};

} // namespace warpscope
