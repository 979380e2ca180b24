#pragma once

#include "compute/maxpool/maxpool.h"

#include <optional>

// The window arithmetic that every variant shares.
namespace warpscope::maxpool {

struct Axis {
    int input = 0;
    int output = 0;
    int kernel = 1;
    int stride = 1;
    int dilation = 1;
    int padBefore = 0;

    WARPSCOPE_HD int span() const { return (kernel - 1) * dilation + 1; }
    WARPSCOPE_HD int windowStart(int position) const { return position * stride - padBefore; }

    WARPSCOPE_HD Taps taps(int position) const {
        const int start = windowStart(position);
        const int before = start < 0 ? -start : 0;
        const int reach = input - start;
        const int skipped = dilation == 1 ? before : divideRoundingUp(before, dilation);
        const int fitting = dilation == 1 ? reach : divideRoundingUp(reach, dilation);
        return {start + skipped * dilation, (fitting < kernel ? fitting : kernel) - skipped, dilation};
    }

    /// An axis that passes its input through, for pooling the other one alone.
    static Axis identity(int size) { return {.input = size, .output = size}; }
};

struct PoolJob {
    Axis rows;
    Axis columns;
    std::int64_t planes = 1;
    ElementType type = ElementType::Float32;
    bool indices = false;

    WARPSCOPE_HD std::int64_t inputPlaneSize() const { return std::int64_t{rows.input} * columns.input; }
    WARPSCOPE_HD std::int64_t outputRows() const { return planes * rows.output; }
    WARPSCOPE_HD std::int64_t outputCount() const { return outputRows() * columns.output; }
    std::int64_t tapsPerWindow() const {
        return std::int64_t{std::min(rows.kernel, rows.input)} * std::min(columns.kernel, columns.input);
    }
};

PoolJob resolveGeometry(const Layout& input, const Options& options);

/// Whether a value replaces the best of those before it.
template <typename T>
WARPSCOPE_HD bool beats(T later, T best) {
    if constexpr (std::is_floating_point_v<T>)
        return later > best || later != later; // NOLINT(misc-redundant-expression): NaN

    else
        return later > best;
}

template <typename T>
WARPSCOPE_HD T better(T best, T later) {
    return beats(later, best) ? later : best;
}

template <typename T>
struct Winner {
    T value;
    std::int64_t index;
};

template <typename T>
WARPSCOPE_HD Winner<T> poolWindow(const T* plane, int width, Taps rows, Taps columns) {
    std::int64_t rowStart = std::int64_t{rows.first} * width + columns.first;
    Winner<T> winner{plane[rowStart], rowStart};
    for (int y = 0; y < rows.count; ++y, rowStart += std::int64_t{rows.step} * width) {
        for (int x = 0; x < columns.count; ++x) {
            const std::int64_t index = rowStart + x * columns.step;
            if (beats(plane[index], winner.value))
                winner = {plane[index], index};
        }
    }
    return winner;
}

/// Output rows [first, last), counted through all planes, a window at a time.
void poolRowsPlainly(const PoolJob& job, const Step& step, std::int64_t first, std::int64_t last);

Program plainPool(const PoolJob& job);
Program tunedPool(const PoolJob& job);
Program cudaPool(const PoolJob& job, const Stream& stream);

/// Large windows of stride 1, in shared memory; nothing where they do not fit.
std::optional<Program> cudaPoolBySweeps(const PoolJob& job);

// The ladder. A thread an output also serves any geometry that has no kernel of its own.
Program cudaPoolByPlane(const PoolJob& job, const Stream& stream);
Program cudaPoolByOutput(const PoolJob& job, const Stream& stream);
Program cudaPoolRacing(const PoolJob& job, const Stream& stream);

} // namespace warpscope::maxpool
