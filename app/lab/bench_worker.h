#pragma once

#include "app/work/session.h"

namespace warpscope {

/// Runs the lab's measurements one at a time, and pauses the live timing meanwhile.
class BenchWorker : public QObject {
    Q_OBJECT

public:
    /// Hands a reaction to the GUI thread, unless the task has been superseded.
    using Tell = std::function<void(std::function<void()>)>;
    using Task = std::function<void(const std::stop_token&, const Tell&)>;

    explicit BenchWorker(Session& session) : m_session(session) {}

    bool isBusy() const { return m_isBusy; }
    void run(Task task);
    void cancel();
    /// Interrupts the live timing, because an animation would distort its figures.
    void noteAnimation() { m_session.timing().giveWay(); }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void setBusy(bool busy);

    Session& m_session;
    bool m_isBusy = false;
    Worker m_worker;
};

} // namespace warpscope
