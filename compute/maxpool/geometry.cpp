#include "compute/maxpool/geometry.h"

#include "compute/core/error.h"

namespace warpscope::maxpool {
namespace {

// Keeps every position, padding included, inside an int.
constexpr std::int64_t longestAxis = 1 << 28;

std::int64_t divideRoundingDown(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

Axis resolveAxis(std::int64_t input, const AxisOptions& axis, const Options& options,
                 const std::string& unit) {
    if (axis.kernel < 1 || axis.stride < 1 || axis.dilation < 1 || axis.padBefore < 0 || axis.padAfter < 0)
        throw InputError("pool size, stride and dilation must be at least 1, and pads at least 0");
    const std::int64_t span = std::int64_t{axis.kernel - 1} * axis.dilation + 1;
    const std::int64_t largestStep = std::max({axis.stride, axis.dilation, axis.padBefore, axis.padAfter});
    if (std::max({input, span, largestStep}) > longestAxis)
        throw InputError("inputs, windows, strides and pads may span at most " + std::to_string(longestAxis) +
                         " " + unit);
    if (options.autoPad != AutoPad::Off && (axis.padBefore != 0 || axis.padAfter != 0))
        throw InputError("pads cannot be given together with automatic padding");

    std::int64_t padBefore = axis.padBefore;
    std::int64_t output = 0;
    if (options.autoPad == AutoPad::SameUpper || options.autoPad == AutoPad::SameLower) {
        output = divideRoundingUp<std::int64_t>(input, axis.stride);
        const std::int64_t padding = std::max<std::int64_t>(0, (output - 1) * axis.stride + span - input);
        padBefore = options.autoPad == AutoPad::SameUpper ? padding / 2 : padding - padding / 2;
    } else {
        const bool ceil = options.ceil && options.autoPad == AutoPad::Off;
        const std::int64_t room = input + padBefore + axis.padAfter - span;
        output = divideRoundingDown(room + (ceil ? axis.stride - 1 : 0), axis.stride) + 1;
        if (ceil && (output - 1) * axis.stride >= input + padBefore)
            --output;
    }
    if (output < 1) {
        throw InputError("the window spans " + std::to_string(span) + " " + unit +
                         ", but the input has only " + std::to_string(input + padBefore + axis.padAfter) +
                         ", padding included");
    }

    const Axis resolved{static_cast<int>(input), static_cast<int>(output),   axis.kernel, axis.stride,
                        axis.dilation,           static_cast<int>(padBefore)};
    for (int position = 0; position < resolved.output; ++position) {
        if (resolved.taps(position).count < 1) {
            throw InputError("window " + std::to_string(position) + " along the " + unit +
                             " covers only padding, so it has no maximum; use smaller pads");
        }
    }
    return resolved;
}

} // namespace

PoolJob resolveGeometry(const Layout& input, const Options& options) {
    const Shape& shape = input.shape;
    if (shape.size() < 2)
        throw InputError("pooling needs an array of two axes or more, and this has " +
                         std::to_string(shape.size()));
    if (input.count() == 0)
        throw InputError("the array, of shape " + shapeText(shape) + ", has no elements");
    if (options.indices && options.operation == Operation::Average)
        throw InputError("an average has no winner, so there are no indices to give");
    const std::int64_t height = shape[shape.size() - 2];
    return {.rows = resolveAxis(height, options.rows, options, "rows"),
            .columns = resolveAxis(shape.back(), options.columns, options, "columns"),
            .planes = input.count() / (height * shape.back()),
            .type = input.type,
            .indices = options.indices,
            .operation = options.operation};
}

} // namespace warpscope::maxpool
