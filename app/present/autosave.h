#pragma once

#include "app/work/worker.h"

#include <QObject>
#include <QTimer>

namespace warpscope {

/// Writes the newest version of something a moment after it changes, off the GUI thread, and at the very end.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave();
    ~Autosave() override;

    /// `write` must own all that it uses.
    void schedule(std::function<void()> write);

Q_SIGNALS:
    /// Once, until a write has succeeded again.
    void failed(const QString& message);

private:
    void writeNewest();

    QTimer m_delay;
    std::mutex m_newestMutex;
    std::function<void()> m_newest;
    std::mutex m_writeMutex;
    bool m_hasFailed = false;
    Worker m_worker;
};

} // namespace warpscope
