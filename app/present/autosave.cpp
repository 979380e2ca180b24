#include "app/present/autosave.h"

namespace warpscope {

Autosave::Autosave() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    connect(&m_delay, &QTimer::timeout, this,
            [this] { m_worker.follow([this](const std::stop_token&) { writeNewest(); }); });
}

Autosave::~Autosave() {
    writeNewest();
}

void Autosave::schedule(std::function<void()> write) {
    const std::scoped_lock lock(m_newestMutex);
    m_newest = std::move(write);
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::writeNewest() {
    const std::scoped_lock writing(m_writeMutex);
    std::unique_lock lock(m_newestMutex);
    const std::function<void()> write = std::exchange(m_newest, {});
    lock.unlock();
    try {
        if (write)
            write();
        m_hasFailed = false;
    } catch (...) {
        if (!std::exchange(m_hasFailed, true))
            post(this, {}, [this, failure = Failure::current()] { Q_EMIT failed(failure.message); });
    }
}

} // namespace warpscope
