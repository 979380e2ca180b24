#include "app/present/autosave.h"

namespace warpscope {

Autosave::Autosave() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    connect(&m_delay, &QTimer::timeout, this,
            [this] { m_worker.follow([this](const std::stop_token&) { flush(); }); });
}

Autosave::~Autosave() {
    flush();
}

void Autosave::schedule(std::function<void()> write) {
    const std::scoped_lock lock(m_newestMutex);
    m_newest = std::move(write);
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::flush() {
    const std::scoped_lock writing(m_writeMutex);
    std::unique_lock lock(m_newestMutex);
    const std::function<void()> write = std::exchange(m_newest, {});
    lock.unlock();
    if (!write)
        return;
    try {
        write();
        if (const QString failure = std::exchange(m_failure, {}); !failure.isEmpty())
            post(this, {}, [this, failure] { Q_EMIT recovered(failure); });
    } catch (...) {
        if (m_failure.isEmpty())
            post(this, {},
                 [this, failure = m_failure = Failure::current().message] { Q_EMIT failed(failure); });
    }
}

} // namespace warpscope
