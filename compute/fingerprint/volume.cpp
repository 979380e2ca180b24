#include "compute/fingerprint/volume.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/lane.h"

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

namespace warpscope::fingerprint {
namespace {

/// Hands frames out to the lanes, and stops them all when one fails.
class Dispatcher {
public:
    Dispatcher(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass)
        : m_volume(volume), m_frames(frames), m_pass(pass) {}

    void run(std::span<std::shared_ptr<Lane>> lanes, const std::stop_token& stop) {
        const std::stop_callback forward(stop, [this] { m_abort.request_stop(); });
        {
            std::vector<std::jthread> threads;
            attempt([&] {
                for (std::shared_ptr<Lane>& lane : lanes)
                    threads.emplace_back([this, &lane] { attempt([&] { serve(lane); }); });
                reportUntilDone();
            });
        }
        if (m_error)
            std::rethrow_exception(m_error);
        throwIfCancelled(stop);
    }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_error = m_error ? m_error : std::current_exception();
            m_abort.request_stop();
        }
    }

    void serve(std::shared_ptr<Lane>& kept) {
        const std::stop_token stop = m_abort.get_token();
        if (!kept)
            kept = std::make_shared<Lane>(m_volume.frame, m_pass);
        Lane& lane = *kept;
        for (int turn = m_next++; turn < std::ssize(m_frames) && !stop.stop_requested(); turn = m_next++) {
            ProcessedFrame frame{m_frames[turn]};
            try {
                m_volume.read(frame.number, lane.input());
            } catch (const InputError& error) {
                frame.problem = error.what();
            }
            if (frame.problem.empty())
                lane.process(frame, stop);
            std::unique_lock lock(m_mutex);
            if (!m_changed.wait(lock, stop, [&] { return !m_pass.inOrder || m_finished == turn; }))
                return;
            lock.unlock();
            m_pass.take(frame);
            lock.lock();
            if (++m_finished == std::ssize(m_frames) || m_pass.inOrder)
                m_changed.notify_all();
        }
    }

    void reportUntilDone() {
        const std::stop_token stop = m_abort.get_token();
        while (true) {
            std::unique_lock lock(m_mutex);
            if (m_changed.wait_for(lock, stop, std::chrono::milliseconds(150),
                                   [this] { return m_finished == std::ssize(m_frames); }) ||
                stop.stop_requested())
                return;
            const int finished = m_finished;
            lock.unlock();
            if (m_pass.report)
                m_pass.report(finished);
        }
    }

    const Volume& m_volume;
    const std::vector<int>& m_frames;
    const VolumePass& m_pass;
    std::atomic<int> m_next{0};
    std::stop_source m_abort;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    int m_finished = 0;
    std::exception_ptr m_error;
};

int laneCountFor(const Volume& volume, const VolumePass& pass, std::int64_t frames) {
    constexpr std::int64_t memoryForLanes = std::int64_t{512} << 20;
    const std::int64_t points =
        pass.pipeline.spectra ? std::ssize(pass.pipeline.spectra->table) : 2 * volume.frame.shape[1];
    const std::int64_t laneBytes = volume.frame.byteCount() + volume.frame.shape[0] * points * 4;
    return static_cast<int>(
        std::min(frames, std::clamp<std::int64_t>(memoryForLanes / laneBytes, 1,
                                                  std::min(workerThreadCount(), pass.mostLanes))));
}

} // namespace

Volume Volume::of(const Array& spectra) {
    const Array stack =
        spectra.rank() == 3 ? spectra : spectra.reshaped({1, spectra.extent(0), spectra.extent(1)});
    return {{stack.type(), {stack.extent(1), stack.extent(2)}},
            static_cast<int>(stack.extent(0)),
            [stack](int frame, const Array& into) {
                std::memcpy(into.bytes(), stack.slice(frame, 1).bytes(), into.byteCount());
            }};
}

void streamFrames(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass,
                  const std::stop_token& stop) {
    Lanes lanes;
    streamFrames(volume, frames, pass, lanes, stop);
}

void streamFrames(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass, Lanes& lanes,
                  const std::stop_token& stop) {
    const auto count = static_cast<std::size_t>(laneCountFor(volume, pass, std::ssize(frames)));
    lanes.resize(std::max(lanes.size(), count));
    Dispatcher(volume, frames, pass).run(std::span(lanes).first(count), stop);
}

} // namespace warpscope::fingerprint
