#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/unscramble/rows.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/unscramble/unscramble_cpu.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::unscramble::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Vectors look for the marker's first byte; only the rare hits are examined one by one.
std::int32_t findStartByVectors(const RowJob& job, const std::uint8_t* row) {
    const hn::ScalableTag<std::uint8_t> tag;
    const auto wanted = hn::Set(tag, job.firstMarkerByte());
    const int rowBytes = job.rowBytes();
    std::int32_t start = job.startWithoutRuns(row);
    int longest = 0;
    for (int offset = 0; offset < rowBytes;) {
        const auto hit = hn::FindFirstTrue(tag, hn::Eq(hn::LoadU(tag, row + offset), wanted));
        if (hit < 0) {
            offset += hn::Lanes(tag);
            continue;
        }
        const int x = (offset + static_cast<int>(hit)) / job.pixelBytes;
        const int length = x < job.width ? job.runStartingAt(row, x) : 0;
        if (length > longest) {
            longest = length;
            start = x;
        }
        offset = (x + std::max(length, 1)) * job.pixelBytes;
    }
    return start;
}

} // namespace warpscope::unscramble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::unscramble {
namespace {

HWY_EXPORT(findStartByVectors);

template <typename FindStart>
void restoreRows(const RowJob& job, const Step& step, std::int64_t first, std::int64_t last,
                 FindStart findStart) {
    for (std::int64_t y = first; y < last; ++y) {
        throwIfCancelled(step.stop);
        const auto* row = reinterpret_cast<const std::uint8_t*>(step.inputs[0].bytes()) + y * job.rowBytes();
        auto* restored = reinterpret_cast<std::uint8_t*>(step.outputs[0].bytes()) + y * job.rowBytes();
        const std::int32_t start = findStart(job, row);
        step.outputs[1].data<std::int32_t>()[y] = start;
        std::rotate_copy(row, row + job.shiftFor(start) * job.pixelBytes, row + job.rowBytes(), restored);
    }
}

} // namespace

Program plainUnscramble(const RowJob& job) {
    return {
        [job](const Step& step) { restoreRows(job, step, 0, job.height, std::mem_fn(&RowJob::findStart)); }};
}

Program tunedUnscramble(const RowJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.height, grainFor(job.rowBytes()), [&](std::int64_t first, std::int64_t last) {
            restoreRows(job, step, first, last, [](const RowJob& rowJob, const std::uint8_t* row) {
                return HWY_DYNAMIC_DISPATCH(findStartByVectors)(rowJob, row);
            });
        });
    }};
}

} // namespace warpscope::unscramble
#endif
