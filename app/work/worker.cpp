#include "app/work/worker.h"

#include <atomic>

namespace warpscope {

Worker::Worker() : m_thread([this](const std::stop_token& shutdown) { serve(shutdown); }) {}

Worker::~Worker() {
    cancel();
}

void Worker::enqueue(Task task) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(task));
    m_wake.notify_one();
}

void Worker::follow(Task task) {
    const std::scoped_lock lock(m_mutex);
    m_waiting = {std::move(task)};
    m_wake.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_waiting.clear();
    m_running.request_stop();
}

void Worker::serve(const std::stop_token& shutdown) {
    while (true) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, shutdown, [this] { return !m_waiting.empty(); }))
            return;
        const Task task = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_running = {};
        const std::stop_token stop = m_running.get_token();
        lock.unlock();
        task(stop);
    }
}

void post(QObject* receiver, const std::stop_token& stop, Reaction reaction) {
    // The atomic repeats the ordering of Qt's queue, which ThreadSanitizer cannot see.
    struct Posted {
        Posted(std::stop_token token, Reaction work) : stop(std::move(token)), reaction(std::move(work)) {}
        Posted(const Posted& other) : stop(other.stop), reaction(other.reaction) { isCopied = true; }
        Posted& operator=(const Posted&) = delete;
        ~Posted() { std::ignore = isCopied.load(); }

        void operator()() const {
            std::ignore = isCopied.load();
            if (!stop.stop_requested())
                reaction();
        }

        std::stop_token stop;
        Reaction reaction;
        std::atomic<bool> isCopied;
    };
    QMetaObject::invokeMethod(receiver, Posted(stop, std::move(reaction)), Qt::QueuedConnection);
}

Worker::Task replyingTo(QObject* receiver, std::function<Reaction(const std::stop_token&)> work,
                        std::function<void(const Failure&)> onFailure) {
    return [receiver, work = std::move(work), onFailure = std::move(onFailure)](const std::stop_token& stop) {
        try {
            if (Reaction reaction = work(stop))
                post(receiver, stop, std::move(reaction));
        } catch (...) {
            post(receiver, stop, [onFailure, failure = Failure::current()] { onFailure(failure); });
        }
    };
}

void rest(std::chrono::duration<double, std::milli> time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

} // namespace warpscope
