#include "app/work/worker.h"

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

void rest(std::chrono::duration<double, std::milli> time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

} // namespace warpscope
