#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/maxpool/runs.h"

#include <cstring>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/maxpool/pool_tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::maxpool::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Separable pooling: along each row and then down the columns. This visits a window's values in row-major
/// order, so ties (0 against −0) and NaNs follow the rule in maxpool.h.
template <typename T>
class BandPooler {
public:
    /// The job's columns may be a strip of rows that are `rowLength` long, in the input and the output alike.
    BandPooler(const PoolJob& job, const Step& step, int left = 0, int rowLength = 0)
        : m_rows(job.rows), m_columns(job.columns), m_operation(job.operation), m_step(step),
          m_input(step.inputs[0].data<T>() + left), m_output(step.outputs[0].data<T>() + left),
          m_rowLength(rowLength), m_pitch(divideRoundingUp(m_columns.output, lanes()) * lanes()) {
        const int reach = m_columns.windowStart(m_columns.output - 1) + m_columns.span();
        // Padding is the operation's identity value, which never replaces a real one.
        using Limits = std::numeric_limits<T>;
        const T lowest = Limits::has_infinity ? -Limits::infinity() : Limits::lowest();
        const T highest = Limits::has_infinity ? Limits::infinity() : Limits::max();
        if (m_columns.padBefore > 0 || reach > m_columns.input || m_columns.kernel > longestDirectWindow)
            m_paddedRow.assign(m_columns.padBefore + std::max(reach, m_columns.input) + 2 * lanes(),
                               m_operation == Operation::Max ? lowest : highest);
    }

    void pool(std::int64_t plane, int firstRow, int endRow) {
        const int top = std::max(0, m_rows.windowStart(firstRow));
        const int bottom = std::min(m_rows.input, m_rows.windowStart(endRow - 1) + m_rows.span());
        m_rowMaxima.resize(std::max(m_rowMaxima.size(), static_cast<std::size_t>((bottom - top) * m_pitch)));
        for (int y = top; y < bottom; ++y) {
            // With a stride beyond the window's span, some rows belong to no window.
            if (m_rows.stride <= m_rows.span() || (y + m_rows.padBefore) % m_rows.stride < m_rows.span())
                poolAlongRow(m_input + (plane * m_rows.input + y) * std::max(m_rowLength, m_columns.input),
                             &m_rowMaxima[(y - top) * m_pitch]);
        }
        const bool byRuns = m_rows.kernel > longestDirectWindow * m_rows.stride;
        if (byRuns)
            runDownColumns(bottom - top);
        const std::int64_t outputPitch = std::max(m_rowLength, m_columns.output);
        T* output = m_output + (plane * m_rows.output + firstRow) * outputPitch;
        for (int y = firstRow; y < endRow; ++y, output += outputPitch) {
            const T* bandEnd = output + std::int64_t{m_rowLength > 0 ? 1 : endRow - y} * m_columns.output;
            const Taps taps = m_rows.taps(y);
            const int first = taps.first - top;
            if (!byRuns) {
                poolDownColumns(&m_rowMaxima[first * m_pitch], taps.count, taps.step * m_pitch, output,
                                bandEnd);
                continue;
            }
            // A window within one segment is cut short by an edge, so it starts or ends with the segment.
            const int last = first + (taps.count - 1) * taps.step;
            const T* suffix = &m_rowMaxima[(bottom - top + first) * m_pitch];
            const T* prefix = &m_rowMaxima[last * m_pitch];
            if (placeInSegment(first) + taps.count > m_rows.kernel)
                poolDownColumns(suffix, 2, prefix - suffix, output, bandEnd);
            else
                poolDownColumns(placeInSegment(first) == 0 ? prefix : suffix, 1, 0, output, bandEnd);
        }
    }

private:
    using Tag = hn::ScalableTag<T>;
    using Vec = hn::Vec<Tag>;
    static constexpr Tag tag{};
    static constexpr int longestDirectWindow = 6;

    static int lanes() { return static_cast<int>(hn::Lanes(tag)); }

    HWY_INLINE Vec betterOf(Vec best, Vec later) const {
        const bool isMax = m_operation == Operation::Max;
        if constexpr (std::is_floating_point_v<T>)
            return hn::IfThenElse(hn::Or(isMax ? hn::Gt(later, best) : hn::Lt(later, best), hn::IsNaN(later)),
                                  later, best);
        else
            return isMax ? hn::Max(best, later) : hn::Min(best, later);
    }

    static HWY_INLINE Vec loadEveryOther(const T* first) {
        Vec even;
        Vec odd;
        hn::LoadInterleaved2(tag, first, even, odd);
        return even;
    }

    void combine(const T* earlier, const T* later, std::int64_t count, T* result) const {
        for (std::int64_t x = 0; x < count; x += lanes())
            hn::StoreU(betterOf(hn::LoadU(tag, earlier + x), hn::LoadU(tag, later + x)), tag, result + x);
    }

    // Doubling: takes maxima of 2, 4, 8, … taps of the padded row, until two of them cover a window. Updates
    // `axis` to describe those two.
    const T* doubleUp(Axis& axis) {
        m_doubled.resize(m_paddedRow.size());
        const T* row = m_paddedRow.data();
        int count = (axis.output - 1) * axis.stride + axis.span();
        int taps = 1;
        for (; 2 * taps < axis.kernel; taps *= 2, row = m_doubled.data()) {
            count -= taps * axis.dilation;
            combine(row, row + taps * axis.dilation, count, m_doubled.data());
        }
        axis.dilation *= axis.kernel - taps;
        axis.kernel = 2;
        return row;
    }

    int placeInSegment(int row) const { return row / m_rows.dilation % m_rows.kernel; }

    // Van Herk/Gil-Werman, as in runs.h. The rows become prefix maxima within their segment, and are followed
    // by the same number of rows of suffix maxima.
    void runDownColumns(int rows) {
        m_rowMaxima.resize(std::max(m_rowMaxima.size(), static_cast<std::size_t>(2 * rows * m_pitch)));
        const std::int64_t step = m_rows.dilation * m_pitch;
        for (int y = rows - 1; y >= 0; --y) {
            const T* row = &m_rowMaxima[y * m_pitch];
            T* suffix = &m_rowMaxima[(rows + y) * m_pitch];
            const bool endsSegment = y + m_rows.dilation >= rows || placeInSegment(y) == m_rows.kernel - 1;
            combine(row, endsSegment ? row : suffix + step, m_pitch, suffix);
        }
        for (int y = 0; y < rows; ++y) {
            if (T* row = &m_rowMaxima[y * m_pitch]; placeInSegment(y) > 0)
                combine(row - step, row, m_pitch, row);
        }
    }

    void poolAlongRow(const T* row, T* maxima) {
        throwIfCancelled(m_step.stop);
        Axis axis = m_columns;
        if (!m_paddedRow.empty()) {
            std::memcpy(m_paddedRow.data() + axis.padBefore, row, axis.input * sizeof(T));
            row = m_paddedRow.data();
        }
        if (axis.kernel > longestDirectWindow)
            row = doubleUp(axis);
        if (axis.stride > 2) {
            for (int x = 0; x < axis.output; ++x)
                maxima[x] =
                    poolWindow(row, 0, {0, 1}, {x * axis.stride, axis.kernel, axis.dilation}, m_operation)
                        .value;
            return;
        }
        for (int x = 0; x < axis.output; x += lanes()) {
            const T* window = row + x * axis.stride;
            Vec best = axis.stride == 1 ? hn::LoadU(tag, window) : loadEveryOther(window);
            for (int tap = 1; tap < axis.kernel; ++tap) {
                window += axis.dilation;
                best = betterOf(best, axis.stride == 1 ? hn::LoadU(tag, window) : loadEveryOther(window));
            }
            hn::StoreU(best, tag, maxima + x);
        }
    }

    // A row's last vector spills into the next row, which is written later, but never past the band's end.
    void poolDownColumns(const T* firstRow, int taps, std::int64_t step, T* output, const T* bandEnd) const {
        throwIfCancelled(m_step.stop);
        for (int x = 0; x < m_columns.output; x += lanes()) {
            Vec best = hn::LoadU(tag, firstRow + x);
            for (int tap = 1; tap < taps; ++tap)
                best = betterOf(best, hn::LoadU(tag, firstRow + x + tap * step));
            if (const std::int64_t room = bandEnd - (output + x); room >= lanes()) {
                hn::StoreU(best, tag, output + x);
            } else {
                HWY_ALIGN T last[hn::MaxLanes(tag)];
                hn::Store(best, tag, last);
                std::memcpy(output + x, last, room * sizeof(T));
            }
        }
    }

    Axis m_rows;
    Axis m_columns;
    Operation m_operation;
    const Step& m_step;
    const T* m_input;
    T* m_output;
    int m_rowLength;
    std::int64_t m_pitch;
    std::vector<T> m_paddedRow;
    std::vector<T> m_doubled;
    std::vector<T> m_rowMaxima;
};

template <typename T>
void poolBandsAs(const PoolJob& job, const Step& step, int bandRows, std::int64_t first, std::int64_t last) {
    const int bandsPerPlane = divideRoundingUp(job.rows.output, bandRows);
    BandPooler<T> pooler(job, step);
    for (std::int64_t band = first; band < last; ++band) {
        const int firstRow = static_cast<int>(band % bandsPerPlane) * bandRows;
        pooler.pool(band / bandsPerPlane, firstRow, std::min(job.rows.output, firstRow + bandRows));
    }
}

void poolBands(const PoolJob& job, const Step& step, int bandRows, std::int64_t first, std::int64_t last) {
    visitElementType(job.type,
                     [&](auto zero) { poolBandsAs<decltype(zero)>(job, step, bandRows, first, last); });
}

// `job` leaves the columns as they are.
void poolStrip(PoolJob job, const Step& step, std::int64_t plane, int left, int width) {
    const int rowLength = job.columns.input;
    job.columns = Axis::identity(std::min(width, rowLength - left));
    visitElementType(job.type, [&](auto zero) {
        BandPooler<decltype(zero)>(job, step, left, rowLength).pool(plane, 0, job.rows.output);
    });
}

} // namespace warpscope::maxpool::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::maxpool {

namespace {

HWY_EXPORT(poolBands);
HWY_EXPORT(poolStrip);

// Bands several windows high would be few, and too large for the cache. So all rows are pooled first, and
// then narrow strips from top to bottom.
Program inTwoPasses(const PoolJob& job) {
    PoolJob across = job;
    across.rows = Axis::identity(job.rows.input);
    PoolJob down = job;
    down.columns = Axis::identity(job.columns.output);
    const int width = 128 / byteSize(job.type);
    const int strips = divideRoundingUp(job.columns.output, width);
    const auto poolStrips = [=](const Step& step) {
        parallelFor(job.planes * strips, 1, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t strip = first; strip < last; ++strip)
                HWY_DYNAMIC_DISPATCH(poolStrip)(down, step, strip / strips,
                                                static_cast<int>(strip % strips) * width, width);
        });
    };
    const Program downward{poolStrips};
    const Array between(job.type, {across.outputCount()});
    const ProgramPart rows{tunedPool(across),
                           [=](const Step& step) { return Wiring{{step.inputs[0]}, {between}}; }};
    const ProgramPart columns{downward,
                              [=](const Step& step) { return Wiring{{between}, {step.outputs[0]}}; }};
    return inTurn({rows, columns});
}

} // namespace

Program tunedPool(const PoolJob& given) {
    const PoolJob job = given.trimmed();
    if (job.indices || job.operation == Operation::Average || job.isMostlyPadding()) {
        if (job.hasLargeWindows() && !job.isMostlyPadding())
            return tunedPoolByRuns(job);
        return {[job](const Step& step) {
            parallelFor(
                job.outputRows(), grainFor(job.columns.output * job.tapsPerWindow()),
                [&](std::int64_t first, std::int64_t last) { poolRowsPlainly(job, step, first, last); });
        }};
    }
    const int bandRows = bandHeight(job, 32);
    if (bandRows > 64)
        return inTwoPasses(job);
    const std::int64_t bands = job.planes * divideRoundingUp(job.rows.output, bandRows);
    return {[=](const Step& step) {
        parallelFor(bands, grainFor(std::int64_t{bandRows} * job.columns.input),
                    [&](std::int64_t first, std::int64_t last) {
                        HWY_DYNAMIC_DISPATCH(poolBands)(job, step, bandRows, first, last);
                    });
    }};
}

} // namespace warpscope::maxpool
#endif
