#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace warpscope {

/// A thread that runs tasks in order. Tasks must not throw. Destruction cancels them and waits.
class Worker {
public:
    using Task = std::function<void(const std::stop_token&)>;

    Worker();
    ~Worker();

    void enqueue(Task task);
    /// Asks the running task to stop, and drops those that wait. Never blocks on a task.
    void cancel();
    /// The newest job wins.
    void replace(Task task) {
        cancel();
        enqueue(std::move(task));
    }

    /// The newest job is next, but the running one may finish.
    void follow(Task task);

private:
    void serve(const std::stop_token& shutdown);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Task> m_waiting;
    std::stop_source m_running;
    std::jthread m_thread;
};

/// Sleeps, but no longer than until `stop` fires.
void rest(std::chrono::duration<double, std::milli> time, const std::stop_token& stop);

} // namespace warpscope
