#pragma once

#include "app/work/failure.h"

#include <QObject>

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
    void replace(Task task) {
        cancel();
        enqueue(std::move(task));
    }

    /// Drops the waiting tasks, but lets the running one finish.
    void follow(Task task);

private:
    void serve(const std::stop_token& shutdown);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Task> m_waiting;
    std::stop_source m_running;
    std::jthread m_thread;
};

/// A function that uses a worker's result on the GUI thread.
using Reaction = std::function<void()>;

/// Runs `reaction` on the thread of `receiver`, unless `stop` has fired by then. So the late results of a
/// cancelled job are dropped.
void post(QObject* receiver, const std::stop_token& stop, Reaction reaction);

/// A task that runs `work` and posts the reaction that it returns, or else its failure.
Worker::Task replyingTo(QObject* receiver, std::function<Reaction(const std::stop_token&)> work,
                        std::function<void(const Failure&)> onFailure);

/// Sleeps for `time`, or until `stop` fires.
void rest(std::chrono::duration<double, std::milli> time, const std::stop_token& stop);

} // namespace warpscope
