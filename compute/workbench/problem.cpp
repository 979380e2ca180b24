#include "compute/workbench/problem.h"

#include "compute/core/error.h"
#include "compute/mandelbrot/escape.h"
#include "compute/maxpool/maxpool.h"
#include "compute/unscramble/unscramble.h"

#include <climits>

namespace warpscope::workbench {
namespace {

Problem checkedSize(Problem problem) {
    std::int64_t largest = problem.output.count();
    for (const Array& input : problem.inputs)
        largest = std::max(largest, input.count());
    if (largest > INT_MAX)
        throw InputError("a user's kernel takes arrays of at most 2,147,483,647 values, and this job has " +
                         std::to_string(largest));
    return problem;
}

template <typename... Numbers>
std::vector<double> numbersOf(Numbers... numbers) {
    return {static_cast<double>(numbers)...};
}

} // namespace

Call Problem::call() const {
    Call call{.signature = signature, .outputElementBytes = byteSize(output.type)};
    for (const Array& input : inputs)
        call.arrayBytes[call.arrayCount++] = input.byteCount();
    call.arrayBytes[call.arrayCount++] = output.byteCount();
    std::ranges::copy(numbers, call.numbers);
    return call;
}

Problem poolProblem(const Array& planes, int kernel, int stride, bool ceil) {
    const maxpool::AxisOptions axis{kernel, stride};
    const Workload workload = maxpool::poolWorkload(planes, {axis, axis, ceil});
    const Layout& output = workload.outputs.front().layout;
    const std::int64_t height = planes.extent(-2);
    const std::int64_t width = planes.extent(-1);
    return checkedSize({Signature::Pool,
                        {planes},
                        output,
                        numbersOf(planes.count() / (height * width), height, width, output.shape.rbegin()[1],
                                  output.shape.back(), kernel, stride),
                        workload});
}

Problem rowsProblem(const Array& image, int marker) {
    return checkedSize({Signature::Rows,
                        {image},
                        image.layout(),
                        numbersOf(image.extent(0), image.extent(1), marker),
                        unscramble::unscrambleWorkload(image, {static_cast<std::uint16_t>(marker)})});
}

Problem resamplingProblem(const Array& spectra, fingerprint::Crop crop, const std::vector<double>& table) {
    const Array rounded = toFloat32(Array::from(table));
    const std::span<const float> positions = rounded.values<float>();
    Workload workload = fingerprint::spectraWorkload(
        spectra, {crop, {positions.begin(), positions.end()}, fingerprint::Stage::Resampled});
    workload.outputs.front().tolerance.absolute = 0.01;
    const std::int64_t samples = spectra.extent(-1);
    return checkedSize({Signature::Resampling,
                        {spectra, rounded},
                        workload.outputs.front().layout,
                        numbersOf(spectra.count() / samples, samples, crop.first, crop.width(), table.size()),
                        workload});
}

Problem escapeProblem(const EscapeGrid& grid) {
    mandelbrot::Offsets columns(grid.width);
    mandelbrot::Offsets rows(grid.height);
    for (int x = 0; x < grid.width; ++x)
        columns[x] = grid.left + x * grid.step;
    for (int y = 0; y < grid.height; ++y)
        rows[y] = {0, grid.top - y * grid.step};
    Workload workload = mandelbrot::directWorkload(columns, rows, {.iterations = grid.limit});
    // Near the boundary, another order of rounding gives another count.
    workload.outputs.front().tolerance.outlierShare = 0.005;
    return checkedSize({Signature::Escape,
                        {},
                        {ElementType::Int32, {grid.height, grid.width}},
                        numbersOf(grid.width, grid.height, grid.left, grid.top, grid.step, grid.limit),
                        workload});
}

} // namespace warpscope::workbench
