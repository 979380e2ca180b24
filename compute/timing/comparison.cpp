#include "compute/timing/comparison.h"

#include <cstring>

namespace warpscope {

struct Comparison::Lane {
    const Variant* variant = nullptr;
    std::optional<Run> run;
    std::vector<Array> pinnedInputs;
    std::vector<Array> hostOutputs;
    Samples kernel;
    Samples upload;
    Samples download;
    Samples endToEnd;
    bool hasResult = false;
    std::optional<Agreement> agreement;
    std::vector<Launch> launches;
};

Comparison::Comparison(Workload workload, Stream stream, std::function<void()> beforeKernel)
    : m_workload(std::move(workload)), m_uploads(std::move(stream)), m_beforeKernel(std::move(beforeKernel)) {
    for (const Variant& variant : m_workload.variants) {
        if (variant.processor == Processor::Cpu || !m_uploads.stream().isNull())
            m_lanes.push_back({.variant = &variant});
    }
}

Comparison::~Comparison() = default;

int Comparison::variantCount() const {
    return static_cast<int>(m_lanes.size());
}

void Comparison::prepare(Lane& lane, std::uint8_t poison, const std::stop_token& stop) {
    lane.run.emplace(m_workload, *lane.variant, &m_uploads);
    lane.run->poison(poison);
    if (!lane.variant->needsDeviceArrays()) {
        lane.hostOutputs = lane.run->outputs();
        return;
    }
    for (const Array& input : m_workload.inputs) {
        lane.pinnedInputs.push_back(allocatePinned(input.layout()));
        std::memcpy(lane.pinnedInputs.back().bytes(), input.bytes(), input.byteCount());
    }
    for (const Output& output : m_workload.outputs)
        lane.hostOutputs.push_back(allocatePinned(output.layout));
    // A run of its own, because looking launches up takes time.
    const LaunchLog log;
    lane.run->execute(stop);
    lane.launches = log.launches;
}

Milliseconds Comparison::timeCopies(std::span<const Array> from, std::span<const Array> to) const {
    const DeviceTimer timer;
    timer.start(m_uploads.stream());
    for (std::size_t i = 0; i < from.size(); ++i)
        copyAsync(from[i], to[i], m_uploads.stream());
    timer.stop(m_uploads.stream());
    return timer.elapsed();
}

Milliseconds Comparison::measure(int index, const std::stop_token& stop) {
    Lane& lane = m_lanes.at(index);
    // Each lane has its own poison, so that two unwritten elements never agree.
    if (!lane.run)
        prepare(lane, 0xA5 + 0x11 * index, stop);

    const bool onGpu = lane.variant->needsDeviceArrays();
    const Milliseconds upload = onGpu ? timeCopies(lane.pinnedInputs, lane.run->inputs()) : Milliseconds{};
    Milliseconds kernel{};
    do {
        if (onGpu && m_beforeKernel)
            m_beforeKernel();
        kernel = lane.run->execute(stop);
    } while (lane.run->wasFirstCall());
    const Milliseconds download = onGpu ? timeCopies(lane.run->outputs(), lane.hostOutputs) : Milliseconds{};

    lane.kernel.add(kernel);
    lane.endToEnd.add(upload + kernel + download);
    if (onGpu) {
        lane.upload.add(upload);
        lane.download.add(download);
    }
    lane.hasResult = true;
    checkFinishedLanes();
    return kernel;
}

void Comparison::checkFinishedLanes() {
    const Lane& baseline = m_lanes.front();
    if (!baseline.hasResult)
        return;
    for (Lane& lane : std::span(m_lanes).subspan(1)) {
        if (lane.hasResult && !lane.agreement)
            lane.agreement = compareOutputs(m_workload, baseline.hostOutputs, lane.hostOutputs);
    }
}

double Comparison::operations() const {
    return m_workload.countOperations ? m_workload.countOperations(m_lanes.front().hostOutputs)
                                      : m_workload.operations;
}

VariantTiming Comparison::timing(int index) const {
    const Lane& lane = m_lanes.at(index);
    return {.name = lane.variant->name,
            .processor = lane.variant->processor,
            .kernel = lane.kernel.statistics(),
            .upload = lane.upload.statistics(),
            .download = lane.download.statistics(),
            .endToEnd = lane.endToEnd.statistics(),
            .firstCall = firstCallTime(m_workload, *lane.variant),
            .agreement = lane.agreement,
            .isWrongOnPurpose = lane.variant->isWrongOnPurpose,
            .launches = lane.launches};
}

std::vector<VariantTiming> Comparison::timings() const {
    std::vector<VariantTiming> all;
    all.reserve(m_lanes.size());
    for (int index = 0; index < variantCount(); ++index)
        all.push_back(timing(index));
    return all;
}

double affordableShare(const Workload& workload, const Budget& budget, const std::stop_token& stop,
                       int variant, const Stream& stream) {
    const double memoryShare =
        std::min(1.0, static_cast<double>(budget.bytes) / static_cast<double>(workload.bytes));
    // Samples grow until one is long enough to judge by.
    for (double share = memoryShare / 4096;; share *= 8) {
        const Workload sample = workload.sample(share);
        UploadCache uploads(stream);
        Run run(sample, sample.variants.at(variant), &uploads);
        run.poison(0);
        Milliseconds time = run.execute(stop);
        if (run.wasFirstCall())
            time = run.execute(stop);
        const double estimate = budget.time / time * sample.operations / workload.operations;
        if (time > budget.time / 50 || share * 8 >= memoryShare)
            return std::min(estimate, memoryShare);
    }
}

} // namespace warpscope
