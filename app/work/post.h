#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <stop_token>
#include <tuple>

namespace warpscope {

/// A reaction on its way through Qt's event queue.
class Posted {
public:
    Posted(std::stop_token stop, std::function<void()> reaction)
        : m_stop(std::move(stop)), m_reaction(std::move(reaction)) {}
    Posted(const Posted& other) : m_stop(other.m_stop), m_reaction(other.m_reaction) { m_isWhole = true; }
    Posted& operator=(const Posted&) = delete;
    ~Posted() { std::ignore = m_isWhole.load(); }

    void operator()() const {
        std::ignore = m_isWhole.load();
        if (!m_stop.stop_requested())
            m_reaction();
    }

private:
    std::stop_token m_stop;
    std::function<void()> m_reaction;
    /// Repeats the ordering that Qt's queue gives, where ThreadSanitizer can see it.
    std::atomic<bool> m_isWhole;
};

/// Hands a worker's result to the thread of `receiver`. The token is the job's identity: once a newer job has
/// stopped it, whatever it still has to say is dropped.
inline void post(QObject* receiver, const std::stop_token& stop, std::function<void()> reaction) {
    QMetaObject::invokeMethod(receiver, Posted(stop, std::move(reaction)), Qt::QueuedConnection);
}

} // namespace warpscope
