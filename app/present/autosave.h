#pragma once

#include "app/work/worker.h"

#include <QObject>
#include <QTimer>

namespace warpscope {

/// Runs the newest scheduled write on a worker after a short delay, and also on destruction.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave();
    ~Autosave() override;

    /// `write` must own all the data that it uses.
    void schedule(std::function<void()> write);
    /// Runs the scheduled write now, on this thread.
    void flush();

Q_SIGNALS:
    /// Emitted once, and not again until a write has succeeded.
    void failed(const QString& message);
    /// A write has succeeded after that failure.
    void recovered(const QString& message);

private:
    QTimer m_delay;
    std::mutex m_newestMutex;
    std::function<void()> m_newest;
    std::mutex m_writeMutex;
    QString m_failure;
    Worker m_worker;
};

} // namespace warpscope
