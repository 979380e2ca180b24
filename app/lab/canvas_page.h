#pragma once

#include "app/lab/bench_worker.h"

#include <QWidget>

namespace warpscope {

/// A tab of the lab that takes over the canvas.
class CanvasPage : public QWidget {
    Q_OBJECT

public:
    /// Begins anew on this picture's job.
    virtual void start(std::shared_ptr<const Rendering> shown) = 0;
    /// Its tab is left, or its job is out of date.
    virtual void leave() = 0;
    /// Its work was cancelled or has failed, and can be asked for again.
    virtual void halt() = 0;

Q_SIGNALS:
    void frameChanged(const std::shared_ptr<const warpscope::Frame>& frame);
};

} // namespace warpscope
