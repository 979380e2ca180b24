#include "compute/unscramble/near_marker.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/core/standard_variants.h"
#include "compute/unscramble/rows.h"

namespace warpscope::unscramble {
namespace {

// Each pixel's distance is worked out once.
std::int32_t nearestStart(const NearJob& job, const std::byte* image, int y, std::vector<int>& padded) {
    const int width = job.reader.width;
    padded.resize(width + NearJob::run);
    int* distances = padded.data() + 1;
    for (int x = 0; x < width; ++x)
        distances[x] = job.distanceAt(image, x, y);
    distances[-1] = distances[width - 1];
    for (int x = width; x < width + NearJob::run - 1; ++x)
        distances[x] = distances[x - width];
    std::uint64_t best = NearJob::noKey;
    for (int x = 0; x < width; ++x)
        best = std::min(best, job.keyOf(x, [&](int i) { return distances[x + i]; }));
    return static_cast<std::int32_t>(best);
}

} // namespace

Program plainNearMarker(const NearJob& job) {
    return {[job](const Step& step) {
        for (int y = 0; y < job.reader.height; ++y) {
            throwIfCancelled(step.stop);
            std::uint64_t best = NearJob::noKey;
            for (int x = 0; x < job.reader.width; ++x)
                best = std::min(best, job.keyAt(step.inputs[0].bytes(), x, y));
            step.outputs[0].data<std::int32_t>()[y] = static_cast<std::int32_t>(best);
        }
    }};
}

Program tunedNearMarker(const NearJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.reader.height, grainFor(job.reader.width),
                    [&](std::int64_t first, std::int64_t last) {
                        std::vector<int> distances;
                        for (int y = static_cast<int>(first); y < last; ++y) {
                            throwIfCancelled(step.stop);
                            step.outputs[0].data<std::int32_t>()[y] =
                                nearestStart(job, step.inputs[0].bytes(), y, distances);
                        }
                    });
    }};
}

Workload nearMarkerWorkload(const Array& image, const Array& colours, const Marker& marker, int tolerance) {
    NearJob job{.reader = toneReaderFor(colours, {0, 65535}), .tolerance = std::clamp(tolerance, 0, 255)};
    const auto level = [&](int channel) { return job.reader.level(marker[channel]); };
    job.marker =
        job.reader.channels < 3 ? Tone{{level(0), 0, 0}} : Tone::ofColour(level(0), level(1), level(2));
    Workload workload =
        thenRotating({.name = "unscramble by a blurred marker",
                      .inputs = {colours},
                      .outputs = {{"marker columns", {ElementType::Int32, {job.reader.height}}}},
                      .operations = 12.0 * job.reader.width * job.reader.height},
                     nearMarkerVariants(job), image);
    workload.sample = [=](double share) {
        const std::int64_t rows = shareOf(job.reader.height, share);
        return nearMarkerWorkload(image.slice(0, rows), colours.slice(0, rows), marker, tolerance);
    };
    return workload;
}

} // namespace warpscope::unscramble
