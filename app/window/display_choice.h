#pragma once

#include "app/work/renderer.h"
#include "app/work/worker.h"

#include <QObject>

namespace warpscope {

class Canvas;

/// Finds the best way from values to the screen. CUDA can take a second to start, and the CPU draws
/// meanwhile.
class DisplayChoice : public QObject {
    Q_OBJECT

public:
    DisplayChoice(Canvas& canvas, Backend backend, bool tryInterop);

    /// Nothing while there is no picture to make yet.
    std::optional<Screen> screen() const;
    bool isDecided() const { return m_isDecided; }

    /// Why the path is not the next better one; empty where it is.
    const QString& gpuProblem() const { return m_gpuProblem; }
    const QString& interopProblem() const { return m_interopProblem; }
    bool interopWasTried() const { return m_tryInterop; }

    /// Call it after a failure: an error may have ended the GPU's context for good.
    void recheckGpu();

Q_SIGNALS:
    void changed();

private:
    void decide();

    Canvas& m_canvas;
    Backend m_backend;
    bool m_tryInterop;
    bool m_gpuHasAnswered = false;
    bool m_isDecided = false;
    QString m_gpuProblem;
    QString m_interopProblem;
    Worker m_starter;
};

} // namespace warpscope
