#pragma once

#include "app/kernels/kernel_check.h"

#include <QWidget>

class QPlainTextEdit;

namespace warpscope {

class TimelineView;

/// The timeline, and each launch's threads and requests.
class LaunchesPage : public QWidget {
    Q_OBJECT

public:
    LaunchesPage();

    /// `check` may be null.
    void showCheck(const KernelCheck* check);

private:
    void showTimeline(const KernelCheck& check);

    TimelineView* m_timeline;
    QPlainTextEdit* m_text;
};

} // namespace warpscope
