#include "app/work/worker.h"
#include "tests/support/suite.h"

#include <future>
#include <latch>

namespace warpscope::test {
namespace {

/// Latches order the threads, so nothing here depends on time.
class WorkerTest : public Suite {
    Q_OBJECT

    /// A worker whose first task runs until the test lets it go.
    struct BusyWorker {
        BusyWorker() {
            worker.enqueue([this](const std::stop_token& stop) {
                started.count_down();
                released.wait();
                log << (stop.stop_requested() ? "first stopped" : "first");
            });
            started.wait();
        }
        Worker::Task logging(const QString& name) {
            return
                [=, this](const std::stop_token& stop) { log << (stop.stop_requested() ? "stopped" : name); };
        }
        QString finish() {
            released.count_down();
            waitFor(worker);
            return log.join(", ");
        }

        std::latch started{1};
        std::latch released{1};
        QStringList log;
        Worker worker;
    };

    static void waitFor(Worker& worker) {
        const auto done = std::make_shared<std::promise<void>>();
        worker.enqueue([done](const std::stop_token&) { done->set_value(); });
        done->get_future().wait();
    }

private Q_SLOTS:
    void enqueuedTasksRunInOrder() {
        BusyWorker busy;
        busy.worker.enqueue(busy.logging("a"));
        busy.worker.enqueue(busy.logging("b"));
        QCOMPARE(busy.finish(), "first, a, b");
    }

    void replaceStopsTheRunningTaskAndDropsTheWaiting() {
        BusyWorker busy;
        busy.worker.enqueue(busy.logging("a"));
        busy.worker.replace(busy.logging("b"));
        QCOMPARE(busy.finish(), "first stopped, b");
    }

    void followDropsOnlyTheWaiting() {
        BusyWorker busy;
        busy.worker.follow(busy.logging("a"));
        busy.worker.follow(busy.logging("b"));
        QCOMPARE(busy.finish(), "first, b");
    }

    void destructionStopsTheRunningTask() {
        bool wasStopped = false;
        std::latch started{1};
        {
            Worker worker;
            worker.enqueue([&](const std::stop_token& stop) {
                started.count_down();
                rest(std::chrono::minutes(1), stop);
                wasStopped = stop.stop_requested();
            });
            started.wait();
        }
        QVERIFY(wasStopped);
    }

    void resultsAndFailuresArriveOnTheReceiversThread() {
        Worker worker;
        QStringList log;
        const auto note = [&, own = std::this_thread::get_id()](const QString& text) {
            log << (std::this_thread::get_id() == own ? text : "another thread");
        };
        const auto noteFailure = [&](const Failure& failure) { note(failure.message); };
        worker.enqueue(replyingTo(this, [&](auto&) { return [&] { note("result"); }; }, noteFailure));
        worker.enqueue(replyingTo(this, [](auto&) -> Reaction { refuse("bad input"); }, noteFailure));
        waitFor(worker);
        QCoreApplication::sendPostedEvents();
        QCOMPARE(log.join(", "), "result, bad input");
    }

    void aResultOnItsWayIsDroppedByACancel() {
        Worker worker;
        std::latch posted{1};
        bool arrived = false;
        worker.enqueue([&](const std::stop_token& stop) {
            post(this, stop, [&] { arrived = true; });
            posted.count_down();
        });
        posted.wait();
        worker.cancel();
        waitFor(worker);
        QCoreApplication::sendPostedEvents();
        QVERIFY(!arrived);
    }
};

const bool registeredWorkerTest = registerSuite<WorkerTest>("app/work/worker");

} // namespace
} // namespace warpscope::test

#include "worker_test.moc"
