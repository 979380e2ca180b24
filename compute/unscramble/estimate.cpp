#include "compute/unscramble/estimate.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/unscramble/rows.h"

#include <cmath>

namespace warpscope::unscramble {
namespace {

constexpr std::int64_t segmentBytes = 64 << 20;
constexpr int bytesPerPixel = 34;
// Bounds the launches that the GPU is given in one step.
constexpr int mostSegmentRows = 2048;

class Scratch {
public:
    explicit Scratch(Stream stream) : m_stream(std::move(stream)) {}

    template <typename T>
    Array provide(T*& place, std::int64_t count) {
        const Layout layout{ElementType::UInt8, {count * std::int64_t{sizeof(T)}}};
        m_arrays.push_back(m_stream.isNull() ? Array(layout) : allocateOnDevice(layout, m_stream));
        place = reinterpret_cast<T*>(m_arrays.back().bytes());
        return m_arrays.back();
    }

private:
    Stream m_stream;
    std::vector<Array> m_arrays;
};

void fillBytes(const Array& array, std::uint8_t value, const Stream& stream) {
    if (stream.isNull())
        std::memset(array.bytes(), value, array.byteCount());
    else
        fillBytesAsync(array, value, stream);
}

} // namespace

Program estimateProgram(const EstimateJob& job, const EstimateStages& stages, const Stream& stream) {
    const int height = job.reader.height;
    const std::int64_t rows = job.segmentRows;
    const int segments = divideRoundingUp(height, job.segmentRows);
    Trellis blank{job.reader, job.segmentRows,
                  natsPerRoughLog / 2 / std::sqrt(static_cast<float>(job.reader.width))};
    Scratch scratch(stream);
    scratch.provide(blank.toneRows, (rows + 1) * job.reader.partCount() * blank.tonePitch());
    scratch.provide(blank.seamRows, rows * blank.width());
    scratch.provide(blank.landmarkRows, rows * Trellis::mostLandmarks);
    scratch.provide(blank.keyRows, rows * blank.width());
    scratch.provide(blank.forwardRows, (rows + segments) * blank.stateCount());
    scratch.provide(blank.backwardRows, 2 * blank.stateCount());
    scratch.provide(blank.pathMatches, height);
    const Array firstLink = scratch.provide(blank.links, height).slice(0, sizeof(RowLink));
    const std::array minima{
        scratch.provide(blank.bestForward, height), scratch.provide(blank.leastBackward, height),
        scratch.provide(blank.ownCosts, height), scratch.provide(blank.rivalCosts, height)};

    const auto doSegment = [=, kept = std::move(scratch)](const Step& step) {
        if (step.index == 0) {
            fillBytes(firstLink, 0, stream);
            for (const Array& array : minima)
                fillBytes(array, Trellis::noCost & 0xFF, stream);
        }
        const bool downward = step.index < segments;
        Trellis trellis = blank;
        trellis.first =
            static_cast<int>(downward ? step.index : 2 * segments - 1 - step.index) * job.segmentRows;
        trellis.end = std::min(height, trellis.first + job.segmentRows);
        trellis.image = step.inputs[0].bytes();
        trellis.starts = step.outputs[0].data<std::int32_t>();
        trellis.confidence = step.outputs[1].data<float>();
        if (step.index != segments) {
            stages.read(trellis, step);
            if (downward)
                stages.link(trellis, step);
            stages.forward(trellis, step);
        }
        if (!downward)
            stages.backward(trellis, step);
    };
    return {doSegment, std::int64_t{2} * segments};
}

Workload estimateInSegments(const Array& image, const Array& colours, const EstimateJob& job) {
    const int height = job.reader.height;
    constexpr double operationsPerPixel = 3 * Trellis::mostLandmarks + 600;
    Workload workload = thenRotating({.name = "unscramble by estimate",
                                      .inputs = {colours},
                                      .outputs = {{"estimated starts", {ElementType::Int32, {height}}},
                                                  {"confidence", {ElementType::Float32, {height}}}},
                                      .operations = operationsPerPixel * job.reader.width * height},
                                     estimateVariants(job), image);
    workload.sample = [=](double share) {
        EstimateJob smaller = job;
        const int rows = smaller.reader.height = static_cast<int>(shareOf(height, share));
        smaller.segmentRows = std::min(rows, job.segmentRows);
        return estimateInSegments(image.slice(0, rows), colours.slice(0, rows), smaller);
    };
    return workload;
}

Workload estimateWorkload(const Array& image, const Array& colours) {
    const ToneReader reader = spreadToneReaderFor(colours);
    if (reader.width > widestEstimate)
        throw InputError("shifts can be estimated for rows of up to " + std::to_string(widestEstimate) +
                         " pixels");
    const auto affordable = static_cast<int>(segmentBytes / bytesPerPixel / reader.width);
    const int rows =
        std::max(std::min(affordable, mostSegmentRows), static_cast<int>(std::sqrt(reader.height)));
    return estimateInSegments(image, colours, {reader, std::min(rows, reader.height)});
}

} // namespace warpscope::unscramble
