#pragma once

#include "compute/maxpool/maxpool.h"

#include <cmath>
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

    /// The same windows, without the taps that lie in the padding at every position.
    Axis trimmed() const {
        Axis axis = *this;
        const int leading = std::max(0, -windowStart(output - 1)) / dilation;
        axis.padBefore -= leading * dilation;
        axis.kernel = std::min(kernel - leading, divideRoundingUp(input + axis.padBefore, dilation));
        return axis;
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
    Operation operation = Operation::Max;

    WARPSCOPE_HD std::int64_t inputPlaneSize() const { return std::int64_t{rows.input} * columns.input; }
    WARPSCOPE_HD std::int64_t outputRows() const { return planes * rows.output; }
    WARPSCOPE_HD std::int64_t outputCount() const { return outputRows() * columns.output; }
    /// For these, the van Herk/Gil-Werman algorithm is faster than visiting each window.
    bool hasLargeWindows() const { return tapsPerWindow() > 25; }
    /// If so, visiting each window is faster than scanning the padded input.
    bool isMostlyPadding() const {
        const auto swept = [](const Axis& axis) { return (axis.output - 1.0) * axis.stride + axis.span(); };
        // A scan takes the input's rows, and then the output's columns.
        const double scanned = rows.input * swept(columns) + columns.output * swept(rows);
        return swept(rows) * swept(columns) > 16.0 * rows.input * columns.input &&
               scanned > static_cast<double>(tapsPerWindow()) * rows.output * columns.output;
    }
    /// The same results, at a cost that stops growing once the window covers the input.
    PoolJob trimmed() const {
        PoolJob job = *this;
        job.rows = rows.span() > rows.input ? rows.trimmed() : rows;
        job.columns = columns.span() > columns.input ? columns.trimmed() : columns;
        return job;
    }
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

/// `T` is a float, or an integer that the mean is rounded to.
template <typename T>
WARPSCOPE_HD T meanOf(double sum, std::int64_t count) {
    const double mean = sum / static_cast<double>(count);
    if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(mean);
    } else {
        // The largest 64-bit integers round up to a double that they cannot hold.
        constexpr T largest = static_cast<T>(~std::uint64_t{0} >> (64 - 8 * sizeof(T) + std::is_signed_v<T>));
        return mean >= static_cast<double>(largest) ? largest : static_cast<T>(rint(mean));
    }
}

template <typename T>
WARPSCOPE_HD bool beats(T later, T best, Operation operation) {
    if (operation == Operation::Max)
        return beats(later, best);
    return later < best || later != later; // NOLINT(misc-redundant-expression): NaN
}

template <Operation operation = Operation::Max, typename T>
WARPSCOPE_HD Winner<T> poolWindow(const T* plane, int width, Taps rows, Taps columns) {
    std::int64_t rowStart = std::int64_t{rows.first} * width + columns.first;
    Winner<T> winner{plane[rowStart], rowStart};
    double sum = 0;
    for (int y = 0; y < rows.count; ++y, rowStart += std::int64_t{rows.step} * width) {
        for (int x = 0; x < columns.count; ++x) {
            const std::int64_t index = rowStart + x * columns.step;
            if constexpr (operation == Operation::Average)
                sum += static_cast<double>(plane[index]);
            else if (beats(plane[index], winner.value, operation))
                winner = {plane[index], index};
        }
    }
    if constexpr (operation == Operation::Average)
        winner.value = meanOf<T>(sum, std::int64_t{rows.count} * columns.count);
    return winner;
}

template <typename T>
WARPSCOPE_HD Winner<T> poolWindow(const T* plane, int width, Taps rows, Taps columns, Operation operation) {
    if (operation == Operation::Max)
        return poolWindow(plane, width, rows, columns);
    return operation == Operation::Min ? poolWindow<Operation::Min>(plane, width, rows, columns)
                                       : poolWindow<Operation::Average>(plane, width, rows, columns);
}

/// Output rows [first, last), counted through all planes, a window at a time.
void poolRowsPlainly(const PoolJob& job, const Step& step, std::int64_t first, std::int64_t last);

Program plainPool(const PoolJob& job);
Program tunedPool(const PoolJob& given);
Program cudaPool(const PoolJob& job, const Stream& stream);

/// Van Herk/Gil-Werman in shared memory, for large windows of stride 1. Empty if they do not fit.
std::optional<Program> cudaPoolBySweeps(const PoolJob& job);

/// Van Herk/Gil-Werman for any geometry and operation. The cost does not grow with the window.
Program tunedPoolByRuns(const PoolJob& job);
Program cudaPoolByRuns(const PoolJob& job, const Stream& stream);

// The teaching kernels. One thread per output is also the fallback for a geometry without its own kernel.
Program cudaPoolByLoneThread(const PoolJob& job, const Stream& stream);
Program cudaPoolByPlane(const PoolJob& job, const Stream& stream);
Program cudaPoolByOutput(const PoolJob& job, const Stream& stream);
Program cudaPoolRacing(const PoolJob& job, const Stream& stream);

/// Each layer pools the output of the one before.
std::vector<Variant> poolVariants(const std::vector<PoolJob>& layers);

} // namespace warpscope::maxpool
