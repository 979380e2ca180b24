#pragma once

#include "compute/maxpool/geometry.h"

// The van Herk/Gil-Werman algorithm for any geometry. A line is cut into segments as long as the window. Each
// window is then a suffix of one segment and a prefix of the next, so one scan ("run") in each direction
// gives all windows. Nothing is subtracted, so NaN and infinity affect only their own windows.
namespace warpscope::maxpool {

/// The maximum or minimum of some taps, and its position.
template <typename T>
struct Extremum {
    using Value = T;

    T value{};
    /// Negative for no taps at all.
    int column = -1;
    int row = 0;

    WARPSCOPE_HD static Extremum of(T input, int x, int y) { return {input, x, y}; }
    WARPSCOPE_HD Extremum then(const Extremum& later, Operation operation) const {
        return later.column >= 0 && (column < 0 || beats(later.value, value, operation)) ? later : *this;
    }
    WARPSCOPE_HD Winner<T> result(const PoolJob& job, int /*x*/, int /*y*/) const {
        return {value, std::int64_t{row} * job.columns.input + column};
    }
};

template <typename T>
struct Total {
    using Value = T;

    double sum = 0;

    WARPSCOPE_HD static Total of(T input, int /*x*/, int /*y*/) { return {static_cast<double>(input)}; }
    WARPSCOPE_HD Total then(const Total& later, Operation /*operation*/) const { return {sum + later.sum}; }
    WARPSCOPE_HD Winner<T> result(const PoolJob& job, int x, int y) const {
        return {meanOf<T>(sum, std::int64_t{job.columns.taps(x).count} * job.rows.taps(y).count), 0};
    }
};

/// Calls `function` with an empty cell of the job's kind.
template <typename Function>
auto visitCellType(const PoolJob& job, const Function& function) {
    return visitElementType(job.type, [&]<typename T>(T) {
        return job.operation == Operation::Average ? function(Total<T>{}) : function(Extremum<T>{});
    });
}

/// The segments of an axis that hold the start of a window.
WARPSCOPE_HD std::int64_t segmentCount(const Axis& axis) {
    const std::int64_t lastStart = std::int64_t{axis.output - 1} * axis.stride;
    const std::int64_t classes = lastStart < axis.dilation ? lastStart + 1 : axis.dilation;
    return classes * (lastStart / axis.dilation / axis.kernel + 1);
}

/// Pools the windows that start in one segment, for `count` lines side by side. `load(line, position)` gives
/// an input's cell, `kept(line, output)` a place to keep one, and `finish(line, output, cell)` takes a
/// result.
template <typename Cell, int mostLines, typename Load, typename Kept, typename Finish>
WARPSCOPE_HD void poolSegment(const Axis& axis, Operation operation, std::int64_t segment, int count,
                              const Load& load, const Kept& kept, const Finish& finish) {
    const int lastStart = (axis.output - 1) * axis.stride;
    const int classes = lastStart < axis.dilation ? lastStart + 1 : axis.dilation;
    // Positions count from the start of the padding.
    const int first = static_cast<int>(segment % classes + segment / classes * axis.kernel * axis.dilation);
    const int lastInput = axis.padBefore + axis.input - 1;
    const auto startsWindow = [&](int position) {
        return position <= lastStart && (axis.stride == 1 || position % axis.stride == 0);
    };
    const auto outputAt = [&](int position) { return axis.stride == 1 ? position : position / axis.stride; };
    const auto isInput = [&](int position) { return position >= axis.padBefore && position <= lastInput; };
    const int fitting = (lastInput - first) / axis.dilation;
    const int last = first + axis.dilation * (fitting < axis.kernel ? fitting : axis.kernel - 1);

    Cell cells[mostLines];
    for (int position = last; position >= first; position -= axis.dilation) {
        for (int line = 0; isInput(position) && line < count; ++line)
            cells[line] = load(line, position - axis.padBefore).then(cells[line], operation);
        for (int line = 0, output = startsWindow(position) ? outputAt(position) : -1;
             output >= 0 && line < count; ++line)
            kept(line, output) = cells[line];
    }
    for (int line = 0; line < count; ++line)
        cells[line] = {};
    for (int position = first; position <= last && position <= lastStart; position += axis.dilation) {
        const int end = position + axis.span() - 1;
        for (int line = 0; position > first && isInput(end) && line < count; ++line)
            cells[line] = cells[line].then(load(line, end - axis.padBefore), operation);
        for (int line = 0, output = startsWindow(position) ? outputAt(position) : -1;
             output >= 0 && line < count; ++line)
            finish(line, output, kept(line, output).then(cells[line], operation));
    }
}

/// Some output rows of one plane, with the input rows that they read.
template <typename Cell>
struct Band {
    using T = typename Cell::Value;

    PoolJob job;
    /// The job's rows, cut down to the band.
    Axis rows;
    int firstInputRow = 0;
    int firstOutputRow = 0;
    const T* input = nullptr;
    T* values = nullptr;
    std::int64_t* indices = nullptr;
    /// Input rows × output columns, and then output rows × output columns.
    Cell* cells = nullptr;

    WARPSCOPE_HD std::int64_t cellCount() const {
        return (std::int64_t{rows.input} + rows.output) * job.columns.output;
    }

    /// Moves the pointers from the start of the arrays to this plane.
    WARPSCOPE_HD void moveToPlane(std::int64_t plane) {
        const std::int64_t outputs = plane * job.rows.output * job.columns.output;
        input += plane * job.inputPlaneSize();
        values += outputs;
        indices = indices ? indices + outputs : nullptr;
    }

    WARPSCOPE_HD void poolAlongRow(int row, std::int64_t segment) const {
        const int y = firstInputRow + row;
        const T* line = input + std::int64_t{y} * job.columns.input;
        Cell* pooled = cells + std::int64_t{row} * job.columns.output;
        poolSegment<Cell, 1>(
            job.columns, job.operation, segment, 1, [&](int, int x) { return Cell::of(line[x], x, y); },
            [&](int, int x) -> Cell& { return pooled[x]; },
            [&](int, int x, const Cell& cell) { pooled[x] = cell; });
    }

    template <int mostColumns>
    WARPSCOPE_HD void poolDownColumns(int left, int count, std::int64_t segment) const {
        const std::int64_t width = job.columns.output;
        poolSegment<Cell, mostColumns>(
            rows, job.operation, segment, count,
            [&](int column, int row) { return cells[row * width + left + column]; },
            [&](int column, int row) -> Cell& { return cells[(rows.input + row) * width + left + column]; },
            [&](int column, int row, const Cell& cell) {
                const int y = firstOutputRow + row;
                const Winner<T> winner = cell.result(job, left + column, y);
                values[y * width + left + column] = winner.value;
                if (indices)
                    indices[y * width + left + column] = winner.index;
            });
    }
};

/// Output rows [first, end) of the first plane, still without cells.
template <typename Cell>
Band<Cell> bandOf(const PoolJob& job, const Step& step, int first, int end) {
    using T = typename Cell::Value;
    const int top = std::max(0, job.rows.windowStart(first));
    Axis rows = job.rows;
    rows.input = std::min(job.rows.input, job.rows.windowStart(end - 1) + job.rows.span()) - top;
    rows.output = end - first;
    rows.padBefore = top - job.rows.windowStart(first);
    return {job,
            rows,
            top,
            first,
            step.inputs[0].data<T>(),
            step.outputs[0].data<T>(),
            job.indices ? step.outputs[1].data<std::int64_t>() : nullptr};
}

/// Neighbouring bands repeat the rows that they share, so a band is several windows high.
inline int bandHeight(const PoolJob& job, int least) {
    return std::min(job.rows.output, std::max(least, 4 * (job.rows.span() / job.rows.stride)));
}

} // namespace warpscope::maxpool
