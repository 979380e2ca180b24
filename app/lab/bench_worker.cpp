#include "app/lab/bench_worker.h"

namespace warpscope {

void BenchWorker::setBusy(bool busy) {
    if (std::exchange(m_isBusy, busy) != busy)
        m_session.holdTiming(busy);
}

void BenchWorker::run(Task task) {
    setBusy(true);
    m_worker.replace([this, task = std::move(task)](const std::stop_token& stop) {
        const Tell tell = [=, this](std::function<void()> reaction) {
            post(this, stop, std::move(reaction));
        };
        try {
            task(stop, tell);
        } catch (...) {
            tell([this, failure = Failure::current()] { Q_EMIT failed(failure.message); });
        }
        tell([this] { setBusy(false); });
    });
}

void BenchWorker::cancel() {
    m_worker.cancel();
    setBusy(false);
}

} // namespace warpscope
