#pragma once

#include "compute/core/workload.h"

// Max pooling over an array's last two axes, with the geometry of ONNX's MaxPool. Padding is ignored. The
// first of equal values is chosen; NaN is chosen over all others, and the last among NaNs.
// geometry.h has the window arithmetic, the pool_* files the variants, and ladder_cuda.cu the teaching
// kernels. Large windows use the van Herk/Gil-Werman algorithm (runs.h, sweeps_cuda.cu).
namespace warpscope::maxpool {

struct AxisOptions {
    int kernel = 2;
    int stride = 2;
    int dilation = 1;
    int padBefore = 0;
    int padAfter = 0;
};

enum class AutoPad { Off, SameUpper, SameLower, Valid };

/// Min is Max with the order reversed; NaN is still chosen. Average leaves padding out, sums in double, and
/// rounds integers to the nearest.
enum class Operation { Max, Min, Average };

struct Options {
    AxisOptions rows;
    AxisOptions columns;
    /// Keep a last window that overhangs the end, unless it would start in the padding.
    bool ceil = false;
    AutoPad autoPad = AutoPad::Off;
    bool indices = false;
    Operation operation = Operation::Max;
    /// Each layer pools the output of the previous one.
    int layers = 1;
};

/// Output 0 has the input's type. With `indices`, output 1 (int64) is each winner's row × width + column.
/// Further layers add their outputs in the same way. Throws InputError where the geometry gives no output, or
/// a window of padding alone.
Workload poolWorkload(const Array& input, const Options& options);

/// The input positions that one window covers along an axis: first, first + step, ...
struct Taps {
    int first = 0;
    int count = 0;
    int step = 1;
};

struct Window {
    Taps rows;
    Taps columns;
    int winnerRow = 0;
    int winnerColumn = 0;
};

/// The window behind one output element of a host array.
Window explainOutput(const Array& input, const Options& options, std::int64_t plane, int row, int column);

/// Rows and columns of a plane, both ends included.
struct Field {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// What one layer, over an input of that layout, reads to make `outputs`.
Field receptiveField(const Layout& input, const Options& options, const Field& outputs);

/// Max unpooling: puts each value at its index, in planes of the input's shape. Other elements are zero.
Array unpooled(const Array& values, const Array& indices, const Shape& inputShape);

/// For each input element, the number of windows that chose it (uint8, saturating at 255).
Array winCounts(const Array& indices, const Shape& inputShape);

} // namespace warpscope::maxpool
