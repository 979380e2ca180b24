// PROGRAM REQUEST REPORT, in the folder that holds the inputs. It is compiled when a user's kernel runs, and
// linked with the user's file, which is not changed. The linker's --wrap sends that file's launches and
// copies through this one, so that events can be recorded round them.

#include "compute/workbench/gpu/cache_flush.h"
#include "compute/workbench/gpu/recorder.h"

#include <chrono>
#include <string>

extern "C" void solve();

namespace warpscope::workbench {
namespace {

class Runner {
public:
    explicit Runner(const Call& call)
        : m_call(call), m_flushBytes(4ULL * deviceAttribute(cudaDevAttrL2CacheSize)) {
        for (int array = 0; array < call.arrayCount; ++array) {
            check(cudaMalloc(&m_device[array], bytesOf(array)));
            check(cudaMallocHost(&m_host[array], bytesOf(array)));
            if (array == call.output())
                break;
            std::FILE* file = std::fopen(("input" + std::to_string(array)).c_str(), "rb");
            if (!file || std::fread(m_host[array], 1, bytesOf(array), file) != bytesOf(array))
                std::_Exit(1);
            std::fclose(file);
        }
        check(cudaMalloc(&m_flushed, m_flushBytes));
        check(cudaMemset(m_flushed, 0, m_flushBytes));
        recorder.start = newEvent();
        recorder.stop = newEvent();
    }

    /// Its result is the one that is checked.
    void runFirst() {
        check(cudaMemset(m_device[m_call.output()], unwrittenByte, bytesOf(m_call.output())));
        run(Recorder::Mode::Count, false);
        recorder.total = recorder.seen;
        const auto* output = static_cast<const std::byte*>(m_host[m_call.output()]);
        report.output.assign(output, output + bytesOf(m_call.output()));
    }

    void recordTimeline() {
        constexpr int mostListed = 2000;
        recorder.spans.resize(std::min(recorder.total + m_call.arrayCount, mostListed));
        for (std::array<cudaEvent_t, 2>& span : recorder.spans)
            span = {newEvent(), newEvent()};
        run(Recorder::Mode::Timeline, false);
        for (std::size_t i = 0; i < report.timeline.size(); ++i) {
            report.timeline[i].startMs = millisecondsBetween(m_events[0], recorder.spans[i][0]);
            report.timeline[i].endMs = millisecondsBetween(m_events[0], recorder.spans[i][1]);
        }
    }

    std::vector<GpuReport::Times> measure(bool flushesCache) {
        constexpr std::size_t mostRuns = 100;
        const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
        std::vector<GpuReport::Times> times;
        while (times.size() < 3 || (times.size() < mostRuns && std::chrono::steady_clock::now() < end)) {
            run(Recorder::Mode::Time, flushesCache);
            times.push_back({millisecondsBetween(m_events[0], m_events[1]),
                             millisecondsBetween(recorder.start, recorder.stop),
                             millisecondsBetween(m_events[2], m_events[3])});
        }
        return times;
    }

private:
    std::size_t bytesOf(int array) const { return m_call.arrayBytes[array]; }

    void run(Recorder::Mode mode, bool flushesCache) {
        const Recorder::Mode transfers = mode == Recorder::Mode::Timeline ? mode : Recorder::Mode::Off;
        recorder.mode = transfers;
        check(cudaEventRecord(m_events[0]));
        for (int input = 0; input < m_call.output(); ++input)
            cudaMemcpyAsync(m_device[input], m_host[input], bytesOf(input), cudaMemcpyHostToDevice);
        check(cudaEventRecord(m_events[1]));
        check(cudaEventSynchronize(m_events[1]));
        if (flushesCache)
            flushCache(m_flushed, m_flushBytes);
        recorder.mode = mode;
        recorder.seen = 0;
        if (mode == Recorder::Mode::Time && recorder.total == 0)
            check(cudaEventRecord(recorder.start));
        m_call(reinterpret_cast<void*>(solve), m_device);
        if (recorder.usesStreams)
            check(cudaDeviceSynchronize());
        if (recorder.usesStreams || recorder.seen < std::max(1, recorder.total))
            check(cudaEventRecord(recorder.stop));
        check(cudaDeviceSynchronize());
        recorder.mode = transfers;
        check(cudaEventRecord(m_events[2]));
        const int output = m_call.output();
        cudaMemcpyAsync(m_host[output], m_device[output], bytesOf(output), cudaMemcpyDeviceToHost);
        check(cudaEventRecord(m_events[3]));
        check(cudaDeviceSynchronize());
    }

    Call m_call;
    std::size_t m_flushBytes;
    void* m_flushed = nullptr;
    void* m_device[Call::mostArrays] = {};
    void* m_host[Call::mostArrays] = {};
    std::array<cudaEvent_t, 4> m_events{newEvent(), newEvent(), newEvent(), newEvent()};
};

} // namespace

// The runtime's own function is weak, because each toolkit launches through only one of the two.
#define WARPSCOPE_WRAP(symbol, name, parameters, arguments, stream, description)                             \
    __attribute__((weak)) cudaError_t real##name parameters asm("__real_" symbol);                           \
    cudaError_t wrap##name parameters asm("__wrap_" symbol);                                                 \
    cudaError_t wrap##name parameters {                                                                      \
        return recorder.record(stream, [&] { return description; }, [&] { return real##name arguments; });   \
    }

#define WARPSCOPE_WRAP_LAUNCH(symbol, name)                                                                  \
    WARPSCOPE_WRAP(                                                                                          \
        symbol, name,                                                                                        \
        (const void* kernel, dim3 grid, dim3 block, void** values, size_t bytes, cudaStream_t stream),       \
        (kernel, grid, block, values, bytes, stream), stream, describeLaunch(kernel, grid, block, bytes))

WARPSCOPE_WRAP_LAUNCH("cudaLaunchKernel", Launch)
WARPSCOPE_WRAP_LAUNCH("__cudaLaunchKernel", LaunchByHandle)
WARPSCOPE_WRAP("cudaMemcpy", Copy, (void* to, const void* from, size_t bytes, cudaMemcpyKind kind),
               (to, from, bytes, kind), nullptr, describeCopy(kind, bytes))
WARPSCOPE_WRAP("cudaMemcpyAsync", CopyAsync,
               (void* to, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream),
               (to, from, bytes, kind, stream), stream, describeCopy(kind, bytes))
WARPSCOPE_WRAP("cudaMemcpy2D", CopyRows,
               (void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width, size_t height,
                cudaMemcpyKind kind),
               (to, toPitch, from, fromPitch, width, height, kind), nullptr,
               describeCopy(kind, width* height))
WARPSCOPE_WRAP("cudaMemcpyToSymbol", CopyToSymbol,
               (const void* to, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind),
               (to, from, bytes, offset, kind), nullptr, describeCopy(kind, bytes))
WARPSCOPE_WRAP("cudaMemset", Fill, (void* to, int value, size_t bytes), (to, value, bytes), nullptr,
               describeFill(bytes))
WARPSCOPE_WRAP("cudaMemsetAsync", FillAsync, (void* to, int value, size_t bytes, cudaStream_t stream),
               (to, value, bytes, stream), stream, describeFill(bytes))

} // namespace warpscope::workbench

int main(int argumentCount, char* arguments[]) {
    using namespace warpscope::workbench;
    GpuRequest request;
    if (argumentCount != 3 || !RecordFile::read(arguments[1], request))
        return 2;
    reportPath = arguments[2];
    Runner runner(request.call);
    runner.runFirst();
    // The user has seen what one run prints.
    if (!std::freopen("/dev/null", "w", stdout))
        return 1;
    report.warm = runner.measure(false);
    report.cold = runner.measure(true);
    runner.recordTimeline();
    finish();
}
