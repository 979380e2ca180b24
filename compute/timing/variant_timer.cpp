#include "compute/timing/variant_timer.h"

#include "compute/core/error.h"

#include <atomic>
#include <cstring>

namespace warpscope {
namespace {

// Pinning memory blocks every other CUDA call, including the window's, so it is done in small tiles.
constexpr std::int64_t tileBytes = (8 << 20) - 4096;

// Each timer gets a different fill byte, so that unwritten elements never agree, even as floats.
std::uint8_t nextPoison() {
    static std::atomic<unsigned> count{0};
    return static_cast<std::uint8_t>(0x45 + count++ % 0x38);
}

std::vector<Array> pinnedTiles(const Layout& layout, const std::stop_token& stop) {
    const std::int64_t perTile = tileBytes / byteSize(layout.type);
    std::vector<Array> tiles;
    for (std::int64_t left = layout.count(); left > 0; left -= perTile) {
        throwIfCancelled(stop);
        tiles.push_back(allocatePinned({layout.type, {std::min(left, perTile)}}));
    }
    return tiles;
}

} // namespace

VariantTiming unmeasured(const Variant& variant) {
    return {.name = variant.name,
            .processor = variant.processor,
            .isWrongOnPurpose = variant.isWrongOnPurpose,
            .id = variant.id,
            .role = variant.role,
            .title = variant.title.empty() ? variant.name : variant.title};
}

VariantTimer::VariantTimer(Workload workload, Variant variant, UploadCache& uploads,
                           std::function<void()> beforeKernel, const std::stop_token& stop)
    : m_workload(std::move(workload)), m_variant(std::move(variant)), m_stream(uploads.stream()),
      m_beforeKernel(std::move(beforeKernel)) {
    const bool transfers = m_variant.needsDeviceArrays();
    for (const Array& input : transfers ? m_workload.inputs : std::vector<Array>()) {
        const std::byte* next = input.bytes();
        for (const Array& tile : m_inputs.emplace_back(pinnedTiles(input.layout(), stop))) {
            std::memcpy(tile.bytes(), next, tile.byteCount());
            next += tile.byteCount();
        }
        uploads.onDevice(input);
    }
    const Stopwatch stopwatch;
    m_run.emplace(m_workload, m_variant, &uploads);
    m_run->poison(nextPoison());
    if (transfers)
        m_stream.wait();
    m_preparation = stopwatch.elapsed();
    for (const Array& output : m_run->outputs())
        m_outputs.push_back(transfers ? pinnedTiles(output.layout(), stop) : Tiles{output});
}

Milliseconds VariantTimer::timeCopies(const std::vector<Tiles>& host, const std::vector<Array>& device,
                                      bool isUpload) const {
    const DeviceTimer timer;
    timer.start(m_stream);
    for (std::size_t i = 0; i < host.size(); ++i) {
        const Array whole = device[i].flattened();
        for (std::int64_t first = 0; const Array& tile : host[i]) {
            const Array part = whole.slice(first, tile.count());
            copyAsync(isUpload ? tile : part, isUpload ? part : tile, m_stream);
            first += tile.count();
        }
    }
    timer.stop(m_stream);
    return timer.elapsed();
}

StageTimes VariantTimer::runWithTransfers(const std::function<Milliseconds()>& execute) {
    if (!m_variant.needsDeviceArrays())
        return {.kernel = execute()};
    StageTimes times{.upload = timeCopies(m_inputs, m_run->inputs(), true)};
    if (m_beforeKernel)
        m_beforeKernel();
    times.kernel = execute();
    times.download = timeCopies(m_outputs, m_run->outputs(), false);
    return times;
}

StageTimes VariantTimer::runFirst(const std::stop_token& stop) {
    Milliseconds wallTime{};
    const StageTimes times = runWithTransfers([&] {
        const LaunchLog log;
        const Stopwatch stopwatch;
        const Milliseconds time = m_run->execute(stop);
        wallTime = stopwatch.elapsed();
        m_launches = log.launches;
        return time;
    });
    m_firstCall = m_preparation + wallTime;
    return times;
}

StageTimes VariantTimer::run(const std::stop_token& stop) {
    return runWithTransfers([&] { return m_run->execute(stop); });
}

void VariantTimer::count(const StageTimes& times) {
    m_kernel.add(times.kernel);
    m_endToEnd.add(times.total());
    if (m_variant.needsDeviceArrays()) {
        m_upload.add(times.upload);
        m_download.add(times.download);
    }
}

VariantTiming VariantTimer::timing() const {
    VariantTiming timing = unmeasured(m_variant);
    timing.kernel = m_kernel.statistics();
    timing.upload = m_upload.statistics();
    timing.download = m_download.statistics();
    timing.endToEnd = m_endToEnd.statistics();
    timing.firstCall = m_firstCall;
    timing.launches = m_launches;
    return timing;
}

std::vector<Array> VariantTimer::hostOutputs() const {
    std::vector<Array> outputs = m_run->outputs();
    std::ranges::transform(outputs, outputs.begin(), toHost);
    return outputs;
}

Agreement VariantTimer::agreementWith(const VariantTimer& expected, const std::stop_token& stop) const {
    Agreement total;
    for (std::size_t i = 0; const Array& output : expected.hostOutputs()) {
        total += compareTiles(output, m_outputs[i], m_workload.outputs[i].tolerance, stop);
        ++i;
    }
    return total;
}

Agreement VariantTimer::agreementWithOutput(const Array& other) const {
    return compareArrays(hostOutputs().front(), other, m_workload.outputs.front().tolerance);
}

double VariantTimer::operations() const {
    return m_workload.countOperations ? m_workload.countOperations(hostOutputs()) : m_workload.operations;
}

} // namespace warpscope
