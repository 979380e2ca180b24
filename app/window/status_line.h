#pragma once

#include "app/model/frame.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace warpscope {

class DisplayChoice;

/// The value under the cursor, the device, and the display path.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    void setReadout(const QString& text);
    /// The progress bar appears after a short delay, so that quick work does not make it flicker.
    void setBusy(bool busy, std::optional<double> shareDone);
    void showDevice(DisplayPath path, const DisplayChoice& choice);

Q_SIGNALS:
    void cancelClicked();

private:
    QLabel* m_readout;
    QProgressBar* m_busy;
    QToolButton* m_cancel;
    QLabel* m_device;
    QLabel* m_path;
    QTimer m_patience;
};

} // namespace warpscope
