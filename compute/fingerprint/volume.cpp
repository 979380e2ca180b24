#include "compute/fingerprint/volume.h"

#include "compute/core/copy.h"
#include "compute/core/error.h"
#include "compute/core/gpu.h"
#include "compute/core/parallel.h"
#include "compute/core/standard_variants.h"
#include "compute/timing/run.h"

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <numeric>
#include <thread>

namespace warpscope::fingerprint {
namespace {

/// One frame's way through a processor, with its memory.
class Lane {
public:
    Lane(const Layout& frame, const VolumePass& pass, bool plainly = false)
        : m_uploads(pass.processor == Processor::Gpu ? Stream(Stream::Priority::Background) : Stream()),
          m_input(onGpu() ? allocatePinned(frame) : Array(frame)) {
        const auto addStage = [&](const Workload& workload) {
            m_stages.emplace_back(
                workload, plainly ? workload.variants.front() : workload.fastest(pass.processor), &m_uploads);
        };
        addStage(spectraWorkload(m_input, pass.options));
        if (pass.layers)
            addStage(layersWorkload(lastOutput(), *pass.layers));
        m_result = onGpu() ? allocatePinned(lastOutput().layout()) : lastOutput();
        // Setting up queued a copy of the input, which must be over before a frame is read into it.
        if (onGpu())
            m_uploads.stream().wait();
    }

    const Array& input() const { return m_input; }

    const Array& process(const std::stop_token& stop) {
        if (onGpu())
            copyAsync(m_input, m_stages.front().inputs().front(), m_uploads.stream());
        for (const Run& stage : m_stages)
            stage.enqueue(stop);
        if (onGpu()) {
            copyAsync(lastOutput(), m_result, m_uploads.stream());
            m_uploads.stream().wait();
        }
        return m_result;
    }

private:
    bool onGpu() const { return !m_uploads.stream().isNull(); }
    const Array& lastOutput() const { return m_stages.back().outputs().front(); }

    UploadCache m_uploads;
    Array m_input;
    Array m_result;
    std::vector<Run> m_stages;
};

/// Each is made by the thread that first uses it.
using Lanes = std::vector<std::unique_ptr<Lane>>;

/// Hands frames out to the lanes, and stops them all when one fails.
class Dispatcher {
public:
    Dispatcher(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass)
        : m_volume(volume), m_frames(frames), m_pass(pass) {}

    void run(Lanes& lanes, const std::stop_token& stop) {
        const std::stop_callback forward(stop, [this] { m_abort.request_stop(); });
        {
            std::vector<std::jthread> threads;
            attempt([&] {
                for (std::unique_ptr<Lane>& lane : lanes)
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

    void serve(std::unique_ptr<Lane>& kept) {
        const std::stop_token stop = m_abort.get_token();
        if (!kept)
            kept = std::make_unique<Lane>(m_volume.frame, m_pass);
        Lane& lane = *kept;
        for (int turn = m_next++; turn < std::ssize(m_frames) && !stop.stop_requested(); turn = m_next++) {
            std::string problem;
            try {
                m_volume.read(m_frames[turn], lane.input());
            } catch (const InputError& error) {
                problem = error.what();
            }
            const Array result = problem.empty() ? lane.process(stop) : Array();
            std::unique_lock lock(m_mutex);
            if (!m_changed.wait(lock, stop, [&] { return !m_pass.inOrder || m_finished == turn; }))
                return;
            lock.unlock();
            m_pass.take(m_frames[turn], result, problem);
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
    const std::int64_t laneBytes =
        volume.frame.byteCount() + volume.frame.shape[0] * std::ssize(pass.options.table) * 4;
    return static_cast<int>(std::min(
        frames, std::clamp<std::int64_t>(memoryForLanes / laneBytes, 1, std::min(workerThreadCount(), 16))));
}

enum class Way { Plain, Tuned, Cuda };

// Every frame's result, into the rows of `results`.
void gatherFrames(const Array& spectra, VolumePass pass, Way way, Lanes& lanes, const Array& results,
                  const std::stop_token& stop) {
    const Volume volume = Volume::of(spectra);
    pass.processor = way == Way::Cuda ? Processor::Gpu : Processor::Cpu;
    pass.take = [&](int frame, const Array& result, const std::string&) {
        copyPastCache(result, results.slice(frame, 1));
    };
    std::vector<int> frames(volume.frames);
    std::iota(frames.begin(), frames.end(), 0);
    if (way != Way::Plain) {
        lanes.resize(laneCountFor(volume, pass, volume.frames));
        Dispatcher(volume, frames, pass).run(lanes, stop);
        return;
    }
    Lane lane(volume.frame, pass, true);
    for (const int frame : frames) {
        volume.read(frame, lane.input());
        pass.take(frame, lane.process(stop), {});
    }
}

// The lanes' plans and buffers last from one run to the next, as any prepared program's do.
std::vector<Variant> streamedVariants(const std::function<void(Way, Lanes&, const Step&)>& work) {
    const auto by = [=](Way way) {
        return [=](const Stream&) {
            return Program{
                [=, lanes = std::make_shared<Lanes>()](const Step& step) { work(way, *lanes, step); }};
        };
    };
    std::vector<Variant> variants{{"Plain CPU", Processor::Cpu, by(Way::Plain)},
                                  {"Tuned CPU", Processor::Cpu, by(Way::Tuned)}};
    if (builtWithCuda)
        variants.push_back({"CUDA", Processor::Gpu, by(Way::Cuda), true});
    return variants;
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
    Lanes lanes(laneCountFor(volume, pass, std::ssize(frames)));
    Dispatcher(volume, frames, pass).run(lanes, stop);
}

Workload streamedBscansWorkload(const Array& spectra, const Options& options) {
    Workload workload = spectraWorkload(spectra, options);
    workload.name = "streamed B-scans";
    workload.inputs = {spectra};
    workload.rungs.clear();
    workload.variants = streamedVariants([=](Way way, Lanes& lanes, const Step& step) {
        gatherFrames(step.inputs[0], {options}, way, lanes, step.outputs[0], step.stop);
    });
    workload.sample = [=](double share) {
        return streamedBscansWorkload(spectra.slice(0, shareOf(spectra.extent(0), share)), options);
    };
    return workload;
}

Workload streamedPrintsWorkload(const Array& spectra, const Options& options, Surroundings surroundings) {
    // B-scans differ in their last bits, and now and then that moves a layer by a bin.
    constexpr Tolerance tolerance{.absolute = 0.5, .outlierShare = 0.002};
    const Layout print{ElementType::Float32, {spectra.extent(0), spectra.extent(1)}};
    Workload workload = spectraWorkload(spectra, options);
    workload.name = "streamed prints";
    workload.inputs = {spectra};
    workload.rungs.clear();
    workload.outputs = {{"surface print", print, tolerance}, {"internal print", print, tolerance}};
    workload.variants = streamedVariants([=](Way way, Lanes& lanes, const Step& step) {
        const Array findings(ElementType::Float32, {print.shape[0], print.shape[1], FindingsPerLine});
        gatherFrames(step.inputs[0], {options, LayerOptions()}, way, lanes, findings, step.stop);
        copyPastCache(developPrint(findings, Print::Surface, surroundings), step.outputs[0]);
        copyPastCache(developPrint(findings, Print::Internal, surroundings), step.outputs[1]);
    });
    workload.sample = [=](double share) {
        return streamedPrintsWorkload(spectra.slice(0, shareOf(spectra.extent(0), share)), options,
                                      surroundings);
    };
    return workload;
}

} // namespace warpscope::fingerprint
